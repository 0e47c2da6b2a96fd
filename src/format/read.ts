import { encodingProblem } from './encoding.js';
import { foreignShapeOf, foreignShapeOfLines } from './foreign/index.js';
import type { ForeignFormat } from './foreign/shape.js';
import { parseJson } from './json.js';
import { fileNameOf, isFolderNote, kindOfPath, stemOf } from './layout.js';
import { LIMITS } from './limits.js';
import type { Problem } from './problem.js';
import { schemaProblems } from './schema-problems.js';
import { type SourceFile, tooLarge } from './source-file.js';
import type { Stored, StoredKind } from './types.js';
import { isRecord } from './values.js';

export interface Reading {
  /** Empty if the file was not read. */
  text: string;
  /** What the Reading rules found. */
  problems: Problem[];
  /** Present unless one of the problems is an error, or the file is a folder's note. */
  stored?: Stored;
}

/** Bytes to a typed report or plan, or to the reasons why they are neither. It never throws on bad content. */
export function readStored(file: SourceFile): Reading {
  if (file.link) return { text: '', problems: [{ rule: 'stray-file', code: 'link' }] };
  const decoded = file.read();
  const text = decoded?.text ?? '';
  if (!file.outside && !file.path.endsWith('.json'))
    return { text, problems: isFolderNote(file) ? [] : [strayFile(file.path, text)] };
  if (!decoded) return { text, problems: [tooLarge] };

  const encoding = encodingProblem(decoded);
  const problems = encoding ? [encoding] : [];
  if (!decoded.valid) return { text, problems };

  const parsed = parseJson(text);
  if (parsed.problems) {
    const shape = foreignShapeOfLines(text.split('\n'));
    return { text, problems: [...problems, ...(shape ? [foreignFormat(shape)] : parsed.problems)] };
  }

  const { value } = parsed;
  const kind = (file.outside ? undefined : kindOfPath(file.path)) ?? kindByShape(value) ?? 'report';
  const mistakes = tooManyRuns(value) ?? schemaProblems(kind, value);
  if (mistakes.length === 0) return { text, problems, stored: { kind, value } as Stored };
  return { text, problems: [...problems, ...(wrongKindOfFile(value, kind) ?? mistakes)] };
}

export function kindByShape(value: unknown): StoredKind | undefined {
  if (!isRecord(value)) return undefined;
  if ('client' in value || 'testedAt' in value) return 'report';
  return 'tasks' in value || 'title' in value ? 'plan' : undefined;
}

/** A file of another kind breaks the schema everywhere, for one cause. */
function wrongKindOfFile(value: unknown, expected: StoredKind): Problem[] | undefined {
  const shape = foreignShapeOf(value);
  if (shape) return [foreignFormat(shape)];
  const actual = kindByShape(value);
  if (!actual || actual === expected || schemaProblems(actual, value).length > 0) return undefined;
  return [{ rule: 'schema', code: 'wrong-folder', kind: actual }];
}

function tooManyRuns(value: unknown): Problem[] | undefined {
  if (!isRecord(value) || !Array.isArray(value.runs) || value.runs.length <= LIMITS.runs) return undefined;
  return [{ rule: 'limit-exceeded', code: 'too-many-runs', pointer: '/runs', runs: value.runs.length }];
}

const foreignFormat = ({ label }: ForeignFormat): Problem => ({
  rule: 'foreign-format',
  code: 'foreign-format',
  label,
});

function strayFile(path: string, text: string): Problem {
  // Notepad adds ".txt", and Windows hides it.
  const meant =
    stemOf(path) !== fileNameOf(path) && text.trimStart().startsWith('{') ? `${stemOf(path)}.json` : undefined;
  return {
    rule: 'stray-file',
    code: 'not-named-json',
    meant,
    fix: meant ? { kind: 'rename-file', to: meant } : undefined,
  };
}
