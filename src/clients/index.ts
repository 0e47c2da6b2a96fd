import { claudeCode } from './claude-code/index.js';
import type { Client, DrivenClient } from './client.js';
import { codex } from './codex/index.js';
import { cursor } from './cursor/index.js';
import { geminiCli } from './gemini-cli/index.js';
import { githubCopilot } from './github-copilot/index.js';
import { kilo } from './kilo/index.js';
import { kimiCode } from './kimi-code/index.js';
import { opencode } from './opencode/index.js';
import { pi } from './pi/index.js';
import { qwenCode } from './qwen-code/index.js';
import { kindOfTool } from './tools.js';

export const CLIENTS: readonly Client[] = [
  claudeCode,
  codex,
  cursor,
  geminiCli,
  opencode,
  githubCopilot,
  qwenCode,
  kilo,
  pi,
  kimiCode,
];

export const DRIVEN_CLIENTS = CLIENTS.filter((client): client is DrivenClient => client.driver !== undefined);

export const clientNamed = (name: string): Client | undefined => CLIENTS.find((client) => client.name === name);

/** Whether a turn's `tools` has this one: by a kind such as `command`, or by any client's name for a tool of that kind. */
export function usedTool(tools: readonly string[], wanted: string): boolean {
  const kinds = DRIVEN_CLIENTS.map(({ driver }) => kindOfTool(driver.stream.tools, wanted));
  return tools.some((tool) => tool.toLowerCase() === wanted.toLowerCase() || kinds.some((kind) => kind === tool));
}

/** Every kind of file that a client prints or saves. The `label` completes "This is …". */
export const TRANSCRIPTS = CLIENTS.flatMap(({ name, label, driver, history }) => [
  ...(driver ? [{ client: name, id: `${name}-stream`, label: `a transcript of ${label}`, format: driver.stream }] : []),
  ...(history ? [{ client: name, id: `${name}-history`, label: `a saved session of ${label}`, format: history }] : []),
]);
