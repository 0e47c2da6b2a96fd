import { foreignShapeOf, foreignShapeOfLines } from '../../format/foreign/index.js';
import { parseJson } from '../../format/json.js';
import { CONFIG_FILE, FOLDERS, fileNameOf } from '../../format/layout.js';
import { kindByShape } from '../../format/read.js';
import type { SourceFile } from '../../format/source-file.js';
import type { StoredKind } from '../../format/types.js';
import { hasKeys } from '../../format/values.js';

/** One version of a file, as a commit of the change wrote it. */
export interface Written {
  commit: string;
  file: SourceFile;
}

/** What a change does outside the registry's folders. Paths are from the registry's root, so some start with `../`. */
export interface Outside {
  /** The files that it adds or touches. */
  files: readonly SourceFile[];
  /** The merge base's version of each file that it touches or deletes. */
  before: readonly SourceFile[];
  history: readonly Written[];
  /** Every path of the base that the change does not delete. */
  basePaths(): ReadonlySet<string>;
}

/**
 * How closely a file outside the registry's folders is read.
 * - `report`, `plan`: it belongs in the registry, and may hold no leak.
 * - `record`: a transcript or a log. It may hold no leak.
 * - `other`: it may name people, as a licence does, and may hold no secret.
 * - `own`: a skill's or the project's own code and tests, where tokens are made up. It is not read.
 */
export type Role = StoredKind | 'record' | 'other' | 'own';

const FIXTURE = /(?:^|\/)_*(?:fixtures?|snapshots?|test-?data|examples?|samples?|node_modules)_*\//i;
const TEST = /(?:^|\/)_*(?:tests?|specs?|e2e)_*\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+\.py$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|ipynb|rb|go|rs|java|kt|swift|php|cs|c|h|cpp|lua|pl|r|sh|bats|ps1)$/i;
/** Such as the copy that `init` writes, which holds the scanner's own patterns. */
const ACTION = /(?:^|\/)\.github\/actions\/.*\.[cm]?js$/;
const LOG = /\.(?:log|out|txt|jsonl|ndjson|har)$/i;
const PROJECT_TEXT = /^(?:licen[cs]e|notice|authors|requirements|constraints|cmakelists|robots|llms|security)/i;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
const isTop = (folder: string) => /^(?:\.\.\/)*$/.test(folder);

function foldersAbove(path: string): string[] {
  const steps = path.split('/').slice(0, -1);
  return ['', ...steps.map((_, index) => `${steps.slice(0, index + 1).join('/')}/`)];
}

/** The role of each version of each file. `touchesRegistry`: the change also writes into the registry's folders. */
export function rolesOf(outside: Outside, touchesRegistry: boolean): Map<SourceFile, Role> {
  const versions = [...outside.files, ...outside.history.map(({ file }) => file)];
  if (versions.length === 0) return new Map();
  const basePaths = outside.basePaths();
  const changedPaths = new Set(versions.map(({ path }) => path));
  const isSkill = (folder: string) => basePaths.has(`${folder}SKILL.md`) || changedPaths.has(`${folder}SKILL.md`);
  const isInOtherRegistry = (path: string) =>
    foldersAbove(path).some(
      (root) =>
        basePaths.has(root + CONFIG_FILE) && Object.values(FOLDERS).some((name) => path.startsWith(`${root}${name}/`)),
    );
  const touchesCode = versions.some(({ path }) => CODE.test(path));

  const candidates = versions.filter(({ path, link }) => !link && !FIXTURE.test(path) && !isInOtherRegistry(path));
  // In a folder of tests, a report is a fixture if it comes with code.
  const byContent = new Map(
    candidates.map((file) => [
      file,
      CODE.test(file.path) || (touchesCode && TEST.test(file.path)) ? undefined : roleByContent(file),
    ]),
  );
  const misplaced = candidates.filter((file) => isStoredKind(byContent.get(file)));
  const evidenceFolders = new Set(misplaced.map(({ path }) => folderOf(path)));
  const hasEvidence = touchesRegistry || misplaced.length > 0;

  const roleOf = (file: SourceFile): Role => {
    const { path } = file;
    const found = byContent.get(file);
    const isLog = LOG.test(path) && !PROJECT_TEXT.test(fileNameOf(path));
    if (isStoredKind(found)) return found;
    if (isLog && evidenceFolders.has(folderOf(path))) return 'record';
    if (TEST.test(path) || ACTION.test(path)) return 'own';
    if (found === 'record') return found;
    const skill = foldersAbove(path).findLast(isSkill);
    if (isLog && hasEvidence && (skill === undefined || isTop(skill) || skill === folderOf(path))) return 'record';
    // Where the whole repository is one skill, only its code can be told from what came with the evidence.
    if (skill !== undefined && (!isTop(skill) || CODE.test(path))) return 'own';
    return hasEvidence || isLog || found || path === CONFIG_FILE ? 'other' : 'own';
  };
  return new Map(candidates.map((file) => [file, roleOf(file)]));
}

export const isStoredKind = (role: Role | undefined): role is StoredKind => role === 'report' || role === 'plan';

function roleByContent(file: SourceFile): Role | undefined {
  const text = file.read()?.text.trimStart() ?? '';
  const { value } = /^[{[]/.test(text) ? parseJson(text) : { value: undefined };
  const [first] = [value].flat();
  if (hasKeys(first, 'skill', 'testedAt') || hasKeys(first, 'skill', 'tasks', 'schemaVersion'))
    return kindByShape(first);
  const shape = value === undefined ? foreignShapeOfLines(text.split('\n')) : foreignShapeOf(value);
  // Evals are a part of their skill, and are written, not recorded.
  if (shape) return shape.id.startsWith('skill-creator') ? undefined : 'record';
  if (value !== undefined || !/"skill"\s*:/.test(text) || !/"testedAt"\s*:\s*"/.test(text)) return undefined;
  // A report with a mistake of syntax, or else one that is quoted in prose.
  return text.startsWith('{') ? 'report' : 'other';
}
