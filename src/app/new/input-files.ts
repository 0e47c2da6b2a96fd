import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { configuresClient, staysInside } from '../../format/checks.js';
import { quote } from '../../format/problem.js';
import type { PlannedTask } from '../../format/types.js';
import { asText, bytesIn, locateIn } from '../../harness/project-files.js';
import { askGit } from '../../registry/git.js';
import { askList, Refusal, type Respondent } from '../questions.js';

type InputFiles = NonNullable<PlannedTask['files']>;

/** A battery holds each text five times, and a plan has to stay readable. */
const LARGEST_TEXT = 20_000;

/** Asks for files on this machine. `skillFolder` is where one that is large or not text may be. */
export async function askInputFiles(
  ask: Respondent,
  id: string,
  skillFolder: string | undefined,
): Promise<InputFiles | undefined> {
  const taken = new Map<string, { name: string; content: InputFiles[string] }>();
  const read = (typed: string, earlier: readonly string[]) => {
    const file = readInputFile(typed, skillFolder);
    if (file instanceof Refusal) return file;
    const clashes = (other = '') => `${other}/`.startsWith(`${file.name}/`) || file.name.startsWith(`${other}/`);
    if (earlier.some((each) => clashes(taken.get(each)?.name)))
      return new Refusal(`Another file takes the place of ${quote(file.name)}. Name this one with NAME=PATH.`);
    taken.set(typed, file);
    return typed;
  };
  const message = 'A file to put into the project first, as PATH or NAME=PATH (Enter for none)';
  const answers = await askList(ask, { id, message, optional: true, read }, 'Another file');
  const entries = [...taken].flatMap(([typed, { name, content }]) =>
    answers.includes(typed) ? [[name, content]] : [],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function readInputFile(typed: string, skillFolder: string | undefined) {
  const [, given, path = ''] = /^(?:([^=]+)=)?(.*)$/s.exec(typed.trim()) ?? [];
  const name = given ?? basename(path);
  const location = locateIn(resolve(path), '.');
  const bytes = location === undefined ? undefined : bytesIn(dirname(location), basename(location));
  if (!location || !bytes) return new Refusal(`${quote(path)} is not a file of at most 32 MiB. Check the path.`);
  if (!staysInside(name))
    return new Refusal(`${quote(name)} is no path inside the project. Give a name such as data/sales.csv=PATH.`);
  if (configuresClient(name))
    return new Refusal(`A client could take its settings from ${quote(name)}. Give it another name with NAME=PATH.`);

  const text = asText(bytes);
  if (text !== undefined && bytes.length <= LARGEST_TEXT && Buffer.from(text).equals(bytes))
    return { name, content: text };
  const top = skillFolder && askGit(skillFolder, ['rev-parse', '--show-toplevel']);
  const home = [skillFolder, top].find((folder) => folder && locateIn(folder, location));
  if (!home)
    return new Refusal(
      `${quote(path)} is large or not plain UTF-8 text, so the plan can only point to it. Put it into the skill's folder or repository, and give --folder.`,
    );
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { name, content: { path: relative(realpathSync(home), location).replaceAll(sep, '/'), sha256 } };
}
