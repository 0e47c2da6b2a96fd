import { importFrom } from '../../app/import.js';
import { FACTS, type GivenFacts } from '../../importers/facts.js';
import { showAdmission } from '../admission.js';
import { command, type RootOption } from '../command.js';
import { terminalEffects } from '../effects.js';
import { tell } from '../output.js';

const importCommand = command(
  'import',
  "turn a client's transcript, or another tool's file or folder, into reports or plans",
  [
    'skill-compat import run.jsonl --skill release-notes --source example-org/skills --outcome complete',
    'skill-compat import evals/evals.json --source example-org/skills',
  ],
)
  .argument('<path>', 'the file or folder; its kind is told by its shape')
  .action(async (path: string, flags: RootOption & GivenFacts) => {
    const result = await importFrom({ ...flags, path }, await terminalEffects());
    if (showAdmission(result)) result.notes.forEach(tell);
  });

for (const { flag, about } of Object.values(FACTS)) importCommand.option(`${flag} <value>`, about);

export default importCommand;
