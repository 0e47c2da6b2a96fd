import { claudeCode } from './claude-code/index.js';
import type { Client } from './client.js';
import { codex } from './codex/index.js';
import { cursor } from './cursor.js';
import { geminiCli } from './gemini-cli/index.js';
import { githubCopilot } from './github-copilot/index.js';
import { opencode } from './opencode/index.js';

export const CLIENTS: readonly Client[] = [claudeCode, codex, cursor, geminiCli, opencode, githubCopilot];

export function clientNamed(name: string): Client | undefined {
  return CLIENTS.find((client) => client.name === name);
}
