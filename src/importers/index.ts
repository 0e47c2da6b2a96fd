import { InputError } from '../format/errors.js';
import { hasKeys } from '../format/values.js';
import { CHINESE_AI_TOOLS_IMPORTERS } from './chinese-ai-tools/index.js';
import { EVALS_IMPORTER } from './evals/index.js';
import { Facts, type GivenFacts } from './facts.js';
import { combine, type Destination, type Imported, type Importer, type ImportSource, orReason } from './importer.js';
import { RUNNER_IMPORTERS } from './runners.js';
import { SKILL_CREATOR_IMPORTERS } from './skill-creator/index.js';
import { TRANSCRIPT_IMPORTERS } from './transcript/index.js';

const IMPORTERS: readonly Importer[] = [
  ...CHINESE_AI_TOOLS_IMPORTERS,
  ...RUNNER_IMPORTERS,
  EVALS_IMPORTER,
  ...SKILL_CREATOR_IMPORTERS,
  ...TRANSCRIPT_IMPORTERS,
];

/** Another tool's file or folder as drafts. Its kind is told by its shape, never by its name. */
export function convert(
  source: ImportSource,
  given: GivenFacts,
  destination: Destination = { reports: [], plans: [] },
): Imported {
  const facts = new Facts(given);
  const importers = importersFor(source);
  const [first, another] = importers;
  if (!first) throw unrecognised(source);
  const convertWith = (importer: Importer) => importer.convert(source, facts, destination);
  const imported = another
    ? combine(
        source.path,
        importers.map((each) => orReason(() => convertWith(each))),
      )
    : convertWith(first);
  return { ...imported, notes: [...imported.notes, ...facts.notes] };
}

/** A file is of one kind, but a folder may hold the evals of several tools. */
function importersFor(source: ImportSource): Importer[] {
  const accepts = (importer: Importer) => importer.accepts(source);
  return source.kind === 'folder' ? IMPORTERS.filter(accepts) : [IMPORTERS.find(accepts) ?? []].flat();
}

function unrecognised(source: ImportSource): InputError {
  // A file that is not even JSON throws its own, more exact error here.
  const value = source.kind === 'file' ? source.json() : undefined;
  if (hasKeys(value, 'schemaVersion', 'limits') || hasKeys(value, 'schemaVersion', 'tasks')) {
    return new InputError(
      `${source.path} is a report or plan already. Check it with \`skill-compat validate\`, and send it with \`skill-compat submit\`.`,
    );
  }
  return new InputError(
    `${source.path} is nothing that import reads. Give it a client's transcript, evals in JSON or YAML, a workspace of skill-creator, the cases or results of promptfoo or \`claude plugin eval\`, or a result or queue of awesome-chinese-ai-tools.`,
  );
}
