import { InputError } from '../../format/errors.js';
import { fileNameOf } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { isRecord } from '../../format/values.js';
import { allOf } from '../../messages/en/words.js';
import type { ImportFile } from '../importer.js';

/** What skill-creator's file of each name holds. A name never chooses an importer: it only sharpens a refusal. */
const EXPECTED: [name: RegExp, holds: string][] = [
  [/^benchmark\.json$/i, '`metadata`, and `runs` that each have a `configuration`'],
  [/^evals\.json$/i, 'cases that each have a `prompt`, `query` or `question`'],
  [/^grading\.json$/i, '`expectations` that each have `text` and `passed`'],
  [/^(?:.*trigger.*|results)\.json$/i, 'queries that each have `should_trigger`'],
];

export function expectedIn(file: ImportFile): string | undefined {
  return EXPECTED.find(([name]) => name.test(fileNameOf(file.path)))?.[1];
}

export function lookAlike(file: ImportFile): InputError {
  const value = file.json();
  const keys = isRecord(value) ? Object.keys(value) : [];
  const shown = [...keys.slice(0, 4).map(quote), ...(keys.length > 4 ? ['more'] : [])];
  const found = keys.length > 0 ? `has ${allOf(shown)}` : 'has none of that';
  return new InputError(
    `${file.path} is named like a file of skill-creator, but is not in its format. That holds ${expectedIn(file)}, and this one ${found}. Import the file that skill-creator wrote, or enter the result with \`skill-compat new\`.`,
  );
}
