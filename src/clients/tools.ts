import type { Permissions } from '../format/types.js';

/** What a tool is for, in words that hold for every client, with the permission that it takes. */
const NEEDS = {
  skill: undefined,
  read: undefined,
  search: undefined,
  write: 'write',
  web: 'network',
  command: 'commands',
} as const;

export type ToolKind = keyof typeof NEEDS | 'agent';

/** A client's names for its tools. Those under `agent` hand work to a subagent, and `run` never offers them. */
export type ToolNames = Partial<Record<ToolKind, string[]>>;

export const kindOfTool = (tools: ToolNames, name: string): ToolKind | undefined =>
  (Object.keys(tools) as ToolKind[]).find((kind) =>
    tools[kind]?.some((each) => each.toLowerCase() === name.toLowerCase()),
  );

/** The tools that one start of a client is given. */
export function toolsFor(
  { allow, toolsOff }: { allow: Permissions; toolsOff?: boolean | undefined },
  tools: ToolNames,
): string[] {
  if (toolsOff) return [];
  return Object.entries(NEEDS).flatMap(([kind, needed]) =>
    !needed || allow[needed] ? (tools[kind as ToolKind] ?? []) : [],
  );
}

export const onlyTheseTools = (tools: readonly string[]): string =>
  tools.length > 0 ? `Only these tools: ${tools.join(', ')}` : 'No tools';
