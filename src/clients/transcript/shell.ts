import type { ToolKind } from '../tools.js';

const READS = /(?:^|[\s'"(/])(?:cat|sed|head|tail|nl|less|more|bat|awk|type|gc|get-content)(?:[\s'"]|$)/i;
const SEARCHES = /(?:^|[\s'"(/])(?:rg|grep|find|fd|ls|select-string|get-childitem)(?:[\s'"]|$)/i;
const PASSES_ON = /^\s*(?:tr|fold|expand|select(?:-object)?|out-string)\b/i;
const WRITES = /\s-i\b|(?<!2|<temporary folder)>(?!\s*\/dev\/null|&)/;
const FIRST_LINES =
  /\bhead +(?:-n *|--lines[= ]|-)(\d+)|\bsed +(?:-n +)?\W{0,3}(?:1,(\d+)p|(\d+)q)|-(?:TotalCount|First|Head) +(\d+)/i;

export const isSkillFile = (path: string): boolean => /(?:^|[\\/])SKILL\.md$/i.test(path);

export const echoesItsInput = (command: string): boolean => /(?:^|[\s'"|])tee\s/.test(command);

export function kindsOfCommand(command: string): ToolKind[] {
  const writes = WRITES.test(command) || echoesItsInput(command);
  const does = { read: !writes && READS.test(command), search: SEARCHES.test(command), write: writes };
  return (['read', 'search', 'write'] as const).filter((kind) => does[kind]);
}

export interface Printing {
  path: string;
  /** How many lines from the top, if not all. */
  lines: number | undefined;
}

export function lineLimitOf(command: string): number | undefined {
  const count = FIRST_LINES.exec(command)?.slice(1).find(Boolean);
  return count ? Number(count) : /\bhead\b/.test(command) ? 10 : undefined;
}

/** Each SKILL.md that a command prints. To list, count, search or write the file is not to read it. */
export function filesPrintedBy(command: string): Printing[] {
  return command.split(/&&|\|\||[;\n]/).flatMap((pipeline) => {
    const [first = '', ...later] = pipeline.split('|');
    const prints = READS.test(first) && later.every((stage) => READS.test(stage) || PASSES_ON.test(stage));
    const paths = prints && !WRITES.test(pipeline) ? first.split(/[\s'"]+/).filter(isSkillFile) : [];
    return paths.map((path) => ({ path, lines: lineLimitOf(pipeline) }));
  });
}
