import { excerpt } from './excerpt.js';
import { echoesItsInput, isSkillFile, pathsPrintedBy, skillsPrintedIn } from './shell.js';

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
const FILE_ERROR =
  /^(?=.*SKILL\.md).*(?:no such file|cannot (?:open|find|access)|can't (?:open|read)|permission denied|not permitted|does not exist)/i;

export const mayLoadSkill = ({ skill, path, command }: Call): boolean =>
  skill !== undefined || /skill/i.test(path ?? command ?? '');

const folderOf = (path: string) => path.split(/[\\/]+/).at(-2);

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
  const { skill, path = '', command } = call;
  if (skill !== undefined) return [load([skill], ok, skill)];
  if (command === undefined)
    return isSkillFile(path) ? [load([folderOf(path) ?? [], skillsPrintedIn(output)].flat(), ok, path)] : [];

  // A file can be printed in endless ways, so the output decides first, and the command's words only after that.
  const printed = echoesItsInput(command) ? [] : skillsPrintedIn(output);
  const paths = pathsPrintedBy(command.slice(0, KEPT_CHARACTERS));
  const errors = output.split('\n', 5000).filter((line) => FILE_ERROR.test(line.slice(0, 500)));
  const asked = paths.map((each) => {
    const folder = folderOf(each);
    // An exit code is only that of a pipeline's last command.
    const refused = errors.some((line) => line.includes(folder ?? ''));
    return load(folder ? [folder] : [], ok && !refused && output.trim() !== '', command);
  });
  return [...asked, ...printed.map((name) => load([name], true, command))];
}
