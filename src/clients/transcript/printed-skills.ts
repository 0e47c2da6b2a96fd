/** What `grep`, `nl` and the clients' own readers put before a line. */
const LINE_LABEL = /^(?:\S*SKILL\.md[:-])?(?: *\d+(?:\t|→|: ?))?/;
/** A heading, a rule, or what `head` and a loop print between two files. */
const NO_INSTRUCTION = /^(?:$|#|[-=]{2}|\S*[\\/]\S*$)/;

export interface PrintedSkill {
  name: string;
  /** Some of its instructions were printed, and not only its frontmatter. */
  hasBody: boolean;
}

/** The skills whose frontmatter is in an output. Of each, at most `limit` lines were asked for. */
export function skillsPrintedIn(output: string, limit = Infinity): PrintedSkill[] {
  const lines = output.split('\n', 5000).map((line) => line.slice(0, 300).replace(LINE_LABEL, '').trimEnd());
  const found = lines.flatMap((line, index) => {
    const name = /^name: *["']?([^"']+)["']?$/.exec(line)?.[1];
    const start = name ? lines.lastIndexOf('---', index) : -1;
    const isYaml =
      start >= 0 &&
      index - start < 40 &&
      lines.slice(start + 1, index).every((each) => /^(?:[\w-]+:|[\s#-]|$)/.test(each));
    return name && isYaml ? [{ name, start }] : [];
  });
  return found.map(({ name, start }, index) => {
    const own = lines.slice(start + 1, Math.min(found[index + 1]?.start ?? Infinity, start + limit));
    const body = own.includes('---') ? own.slice(own.indexOf('---') + 1) : [];
    return { name, hasBody: body.some((line) => !NO_INSTRUCTION.test(line)) };
  });
}

/** Whether an output is some lines from the middle of a frontmatter, and no more. */
export const isOnlyFields = (output: string): boolean =>
  /^(?:name|description):/m.test(output) && output.split('\n', 100).every((line) => /^(?:[\w-]+:|\s|---|$)/.test(line));
