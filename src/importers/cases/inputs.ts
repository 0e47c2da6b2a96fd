import { configuresClient, staysInside } from '../../format/checks.js';
import { fileNameOf } from '../../format/layout.js';
import { isRecord } from '../../format/values.js';
import type { Project } from '../importer.js';
import { textAt } from '../values.js';
import type { Case } from './case.js';

/** Where a suite keeps its inputs. A task knows them without that. */
const KEPT_IN = /^(?:(?:evals?|tests?)\/)?(?:(?:files|fixtures|inputs?)\/)?/;

/** Adds input files, given as paths, as `{ path: text }`, or as objects with a path and a text or a source. */
export function addInputs(to: Case, inputs: unknown, project: Project): void {
  for (const input of [inputs].flat()) {
    if (typeof input === 'string') addFromSource(to, input, project);
    else if (!isRecord(input)) to.remarks.push(NOT_FOUND);
    else if (!addDescribed(to, input, project))
      for (const [path, text] of Object.entries(input))
        add(to, path, typeof text === 'string' ? text : JSON.stringify(text, undefined, 2));
  }
}

function addDescribed(to: Case, input: Record<string, unknown>, project: Project): boolean {
  const place = textAt(input, 'dest', 'destination', 'target', 'path', 'filename', 'name');
  const text = [input.content, input.contents, input.text].find((each) => typeof each === 'string');
  const source = textAt(input, 'src', 'source', 'path', 'file') ?? place;
  if (place !== undefined && text !== undefined) add(to, place, text);
  else if (source !== undefined) addFromSource(to, source, project, place === source ? undefined : place);
  return source !== undefined;
}

const NOT_FOUND =
  "Left out, input files that are not in the skill's folder or repository, or are too many or too large";

export function addFromSource(to: Case, written: string, project: Project, wantedAt?: string): void {
  const path = written.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
  // A path may start with the folder that the skill is installed in.
  const fromSkill = path.startsWith(`${project.skillName()}/`) ? path.slice(path.indexOf('/') + 1) : path;
  const files =
    path === ''
      ? []
      : [path, `files/${path}`, `fixtures/${path}`, fromSkill]
          .map((each) => project.files(each))
          .find((found) => found.length > 0);
  if (!files?.length) to.remarks.push(NOT_FOUND);
  const usual = to.text?.includes(path) ? path : `${path}/`.replace(KEPT_IN, '').replace(/\/$/, '');
  const place = wantedAt ?? (usual === '' || staysInside(usual) ? usual : fileNameOf(path));
  for (const file of files ?? [])
    add(to, [place, file.inFolder].filter(Boolean).join('/'), { path: file.path, sha256: file.sha256() });
}

function add(to: Case, written: string, content: Case['files'][string]): void {
  const path = written.replace(/^\.\//, '');
  if (staysInside(path) && !configuresClient(path)) to.files = { ...to.files, [path]: content };
  else to.remarks.push('Left out, input files that would lie outside the project or configure a client');
}
