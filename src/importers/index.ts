import { InputError } from '../format/errors.js';
import { hasKeys } from '../format/values.js';
import { CHINESE_AI_TOOLS_IMPORTERS } from './chinese-ai-tools/index.js';
import { Facts, type GivenFacts } from './facts.js';
import type { Destination, Imported, Importer, ImportSource } from './importer.js';
import { SKILL_CREATOR_IMPORTERS } from './skill-creator/index.js';
import { TRANSCRIPT_IMPORTERS } from './transcript/index.js';

const IMPORTERS: readonly Importer[] = [
  ...CHINESE_AI_TOOLS_IMPORTERS,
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
  const importer = IMPORTERS.find((each) => each.accepts(source));
  if (!importer) throw unrecognised(source);
  const imported = importer.convert(source, facts, destination);
  return { ...imported, notes: [...imported.notes, ...facts.notes] };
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
    `${source.path} is nothing that import reads. Give it a client's transcript, skill-creator's evals, trigger set or workspace, or a result or queue of awesome-chinese-ai-tools.`,
  );
}
