import type { ToolKind } from '../tools.js';
import { excerpt } from './excerpt.js';
import { isOnlyFields, type PrintedSkill, skillsPrintedIn } from './printed-skills.js';
import type { Row } from './row.js';
import { echoesItsInput, filesPrintedBy, isSkillFile, lineLimitOf } from './shell.js';

/** A tool call, by what it is aimed at. */
export interface Call {
  tool: string;
  /** The name given to the client's own tool for loading a skill. */
  skill?: string | undefined;
  /** The file given to a tool that reads one, and how many of its first lines were asked for, if not all. */
  path?: string | undefined;
  lines?: number | undefined;
  command?: string | undefined;
}

export interface CallResult {
  ok: boolean;
  output: string;
}

/** One try at getting a skill's text to the model. */
export interface Load {
  /** The name in the text that came back, or else the one that was asked for, or else its folder's. */
  name: string | undefined;
  /** Where the transcript shows it. */
  folder: string | undefined;
  /** `looked`: the model saw the frontmatter alone, as one does in order to choose. */
  status: 'loaded' | 'looked' | 'failed';
  byFile: boolean;
  /** Made only when asked for, since scrubbing every load of a long session would be slow. */
  evidence(): string;
}

const KEPT_CHARACTERS = 4000;
/** A read of no more lines than this, whose text the transcript leaves out, is taken for a look at the frontmatter. */
const FRONTMATTER_LINES = 10;
const SKIPS_THE_TOP = /\btail\b|\b(?:[2-9]|\d\d+),[\d$]/;
const FILE_ERROR =
  /^(?=.*SKILL\.md).*(?:no such file|cannot (?:open|find|access)|can't (?:open|read)|permission denied|not permitted|does not exist)/i;

/** The clients' tools differ in name, but their parameters have only these few. */
export function callOf(tool: string, kind: ToolKind | undefined, input: Row): Call {
  const text = (...keys: string[]) => keys.map((key) => input.text(key)).find((each) => each !== undefined);
  if (kind === 'skill') return { tool, skill: text('skill', 'name', 'command') };
  if (kind === 'command')
    return {
      tool,
      command: (text('command', 'cmd') ?? input.items('command').at(-1)?.text())?.slice(0, KEPT_CHARACTERS),
    };
  if (kind !== 'read') return { tool };
  const [from, to] = input.items('view_range').map((each) => each.count());
  const start = from ?? input.count('offset') ?? input.count('start_line') ?? input.count('line_offset') ?? 0;
  const lines = to ?? input.count('limit') ?? input.count('end_line') ?? input.count('n_lines');
  return { tool, path: text('file_path', 'filePath', 'path', 'absolute_path'), lines: start > 1 ? undefined : lines };
}

/** The folder that a client names when it loads a skill. */
export const baseFolderIn = (text: string): string | undefined =>
  /(?:Base directory for this skill: |Resources loaded from `)([^`\n]+)/.exec(text)?.[1]?.trim();

/** What a call and its result show, taken together. A skill's name anywhere else shows nothing. */
export function loadsOf(call: Call, { ok, output }: CallResult): Load[] {
  const { skill, path = '', command } = call;
  const said = output.slice(0, KEPT_CHARACTERS).replace(/<\/?tool_use_error>/g, '');
  const load = (name: string | undefined, folder: string | undefined, status: Load['status']): Load => ({
    name,
    folder,
    status,
    byFile: skill === undefined,
    evidence: () =>
      `The model called ${call.tool} with "${excerpt(skill ?? command ?? path, 200)}", and ` +
      (status === 'failed' ? `got: ${excerpt(said, 200) || 'nothing'}` : 'the client loaded it.'),
  });
  if (skill !== undefined) return [load(skill, baseFolderIn(output), ok ? 'loaded' : 'failed')];

  const files =
    command === undefined
      ? [{ path, lines: call.lines }].filter((file) => isSkillFile(file.path))
      : filesPrintedBy(command);
  if (command === undefined ? files.length === 0 : echoesItsInput(command)) return [];
  const limits = files.length > 0 ? files.map(({ lines }) => lines) : [lineLimitOf(command ?? '')];
  const limit = Math.max(...limits.map((lines) => lines ?? Infinity));
  // A skill that is printed whole is loaded, however little it says.
  const isWhole = limit === Infinity && files.length > 0 && !/\b(?:sed|awk)\b/.test(command ?? '');
  const statusOf = ({ hasBody }: PrintedSkill) => (hasBody || isWhole ? 'loaded' : 'looked');
  const errors = output.split('\n', 5000).filter((line) => FILE_ERROR.test(line.slice(0, 500)));

  // A file can be printed in endless ways, so the output decides first, and the command's words only after that.
  const printed = skillsPrintedIn(output, limit);
  const asked = files.flatMap((file) => {
    const parts = file.path.split(/[\\/]+/).slice(0, -1);
    const [name, folder] = [parts.at(-1), parts.join('/') || undefined];
    if (name?.includes('*')) return [];
    // An exit code is only that of a pipeline's last command.
    const refused = command !== undefined && errors.some((line) => line.includes(name ?? ''));
    const at =
      files.length === 1 && !refused && !SKIPS_THE_TOP.test(command ?? '')
        ? 0
        : printed.findIndex((each) => each.name === name);
    const [shown] = at < 0 ? [] : printed.splice(at, 1);
    if (shown) return load(shown.name, folder, statusOf(shown));
    if (!ok || refused || (command !== undefined && output.trim() === '')) return load(name, folder, 'failed');
    return load(
      name,
      folder,
      (file.lines ?? Infinity) <= FRONTMATTER_LINES || isOnlyFields(said) ? 'looked' : 'loaded',
    );
  });
  // What follows a file's own frontmatter may be an example of one.
  const others = files.length > 0 && asked.length === files.length && !/\*/.test(command ?? '') ? [] : printed;
  return [...asked, ...others.map((each) => load(each.name, undefined, statusOf(each)))];
}
