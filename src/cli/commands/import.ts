import { CannotRunError } from '../../format/errors.js';
import { FACTS, type FactName, type GivenFacts, MissingFactsError } from '../../importers/facts.js';
import type { Destination, Imported, ImportSource } from '../../importers/importer.js';
import { convert } from '../../importers/index.js';
import { loadDestination } from '../../registry/destination.js';
import { openImportSource } from '../../registry/import-source.js';
import { storeDrafts } from '../../registry/store.js';
import { hasErrors } from '../../rules/validate.js';
import { showAdmission } from '../admission.js';
import { command, type RootOption } from '../command.js';
import { isInteractive, tell } from '../output.js';

const importCommand = command(
  'import',
  "turn a client's transcript, or another tool's file or folder, into reports or plans",
  [
    'skill-compat import run.jsonl --skill release-notes --source example-org/skills --outcome complete',
    'skill-compat import evals/evals.json --source example-org/skills',
  ],
)
  .argument('<path>', 'the file or folder; its kind is told by its shape')
  .action(async (path: string, { root, ...given }: RootOption & GivenFacts) => {
    const source = openImportSource(path);
    const { drafts, notes, ...options } = await convertAsking(source, given, await loadDestination(root));
    const admission = await storeDrafts(root, drafts, options);
    showAdmission(admission);
    if (!hasErrors(admission.findings)) for (const note of notes) tell(note);
  });

for (const { flag, about } of Object.values(FACTS)) importCommand.option(`${flag} <value>`, about);

export default importCommand;

async function convertAsking(source: ImportSource, given: GivenFacts, destination: Destination): Promise<Imported> {
  try {
    return convert(source, given, destination);
  } catch (error) {
    if (!(error instanceof MissingFactsError) || !isInteractive()) throw error;
    const answers: GivenFacts = {};
    for (const name of error.missing) answers[name] = await ask(name);
    return convertAsking(source, { ...given, ...answers }, destination);
  }
}

async function ask(name: FactName): Promise<string> {
  const { text } = await import('@clack/prompts');
  const { flag, about, read } = FACTS[name];
  const answer = await text({
    message: `The file does not say ${about} (${flag})`,
    validate: (typed) => (read(typed ?? '') === undefined ? `Give ${about}.` : undefined),
    output: process.stderr,
  });
  if (typeof answer !== 'string') throw new CannotRunError('Cancelled. Nothing was written.');
  return answer;
}
