import { excerpt } from './excerpt.js';

/** A tool call, by what it is aimed at. */
export interface Call {
  tool: string;
  /** The name given to the client's own tool for loading a skill. */
  skill?: string | undefined;
  /** The file given to a tool that reads one. */
  path?: string | undefined;
  command?: string | undefined;
}

export interface CallResult {
  ok: boolean;
  output: string;
}

/** One try at getting a skill's text to the model. */
export interface Load {
  /** What the skill may be called: the name that was asked for, its folder's, or that in the text which came back. */
  names: string[];
  arrived: boolean;
  byFile: boolean;
  /** Made only when asked for, since scrubbing every load of a long session would be slow. */
  evidence(): string;
}

const KEPT_CHARACTERS = 4000;
const READS = /(?:^|[\s'"(/])(?:cat|sed|head|tail|nl|less|more|bat|awk|type|gc|get-content)\s/i;
const FILE_ERROR =
  /^(?=.*SKILL\.md).*(?:no such file|cannot (?:open|find|access)|can't (?:open|read)|permission denied|not permitted|does not exist)/i;

export const mayLoadSkill = ({ skill, path, command }: Call): boolean =>
  skill !== undefined || /SKILL\.md/i.test(path ?? command ?? '');

/** The paths to a SKILL.md that a shell command prints. To list, search or write the file is not to read it. */
function pathsPrintedBy(command: string): string[] {
  return command
    .slice(0, KEPT_CHARACTERS)
    .split(/&&|[;|\n]/)
    .filter((part) => READS.test(part) && !/\s-i\b|(?<!2)>/.test(part))
    .flatMap((part) => part.split(/[\s'"]+/).filter(isSkillFile));
}

const isSkillFile = (path: string) => /(?:^|[\\/])SKILL\.md$/i.test(path);
const folderOf = (path: string) => path.split(/[\\/]+/).at(-2);

/** The names in the frontmatters of an output, whose lines may be numbered. */
function namesIn(output: string): string[] {
  const lines = output.split('\n', 5000).map((line) =>
    line
      .slice(0, 300)
      .replace(/^ *\d+(?:\t|→|: ?)/, '')
      .trim(),
  );
  return lines.flatMap((line, index) => {
    const name = /^name: *["']?([^"']+)["']?$/.exec(line)?.[1];
    return name && lines.slice(Math.max(0, index - 3), index).includes('---') ? [name] : [];
  });
}

/** What a call and its result show, taken together. A skill's name anywhere else shows nothing. */
export function loadsOf(call: Call, { ok, output }: CallResult): Load[] {
  const said = output.slice(0, KEPT_CHARACTERS);
  const load = (names: string[], arrived: boolean, target: string): Load => ({
    names,
    arrived,
    byFile: call.skill === undefined,
    evidence: () =>
      `The model called ${call.tool} with "${excerpt(target, 200)}", and ` +
      (arrived
        ? 'the client loaded it.'
        : `got: ${excerpt(said.replace(/<\/?tool_use_error>/g, ''), 200) || 'nothing'}`),
  });
  if (call.skill !== undefined) return [load([call.skill], ok, call.skill)];

  const paths = call.command === undefined ? [call.path ?? ''].filter(isSkillFile) : pathsPrintedBy(call.command);
  const printed = paths.length > 0 ? namesIn(output) : [];
  const errors = output.split('\n', 5000).filter((line) => FILE_ERROR.test(line.slice(0, 500)));
  return paths.map((path) => {
    const folder = folderOf(path);
    const names = [...(folder ? [folder] : []), ...(paths.length === 1 ? printed : [])];
    if (call.command === undefined) return load(names, ok, path);
    // An exit code is only that of a pipeline's last command, so the output decides.
    const seen = names.some((name) => printed.includes(name));
    const refused = errors.some((line) => line.includes(folder ?? ''));
    return load(names, seen || (ok && !refused && output.trim() !== ''), call.command);
  });
}
