const READS = /(?:^|[\s'"(/])(?:cat|sed|head|tail|nl|less|more|bat|awk|type|gc|get-content)(?:[\s'"]|$)/i;
const PASSES_ON = /^\s*(?:tr|fold|expand|select(?:-object)?|out-string)\b/i;
const WRITES = /\s-i\b|(?<!2)>/;
/** What `grep`, `nl` and the clients' own readers put before a line. */
const LINE_LABEL = /^(?:\S*SKILL\.md[:-])?(?: *\d+(?:\t|→|: ?))?/;

export const isSkillFile = (path: string): boolean => /(?:^|[\\/])SKILL\.md$/i.test(path);

export const echoesItsInput = (command: string): boolean => /(?:^|[\s'"|])tee\s/.test(command);

/** The paths to a SKILL.md that a command prints. To list, count, search or write the file is not to read it. */
export function pathsPrintedBy(command: string): string[] {
  return command.split(/&&|\|\||[;\n]/).flatMap((pipeline) => {
    const [first = '', ...later] = pipeline.split('|');
    const prints = READS.test(first) && later.every((stage) => READS.test(stage) || PASSES_ON.test(stage));
    return prints && !WRITES.test(pipeline) ? first.split(/[\s'"]+/).filter(isSkillFile) : [];
  });
}

/** The names in the frontmatters of an output. */
export function skillsPrintedIn(output: string): string[] {
  const lines = output.split('\n', 5000).map((line) => line.slice(0, 300).replace(LINE_LABEL, '').trim());
  return lines.flatMap((line, index) => {
    const name = /^name: *["']?([^"']+)["']?$/.exec(line)?.[1];
    return name && lines.slice(Math.max(0, index - 3), index).includes('---') ? [name] : [];
  });
}
