import { type TriedDescription, type TuneOptions, type TuneResult, tune } from '../../app/tune/index.js';
import { fromHome } from '../../exec/user-folders.js';
import { type Block, heading, paragraph, verbatim } from '../../render/page.js';
import { command, positiveInteger } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { printable, showError } from '../output.js';
import { printPage } from '../reading.js';
import {
  printSpending,
  printTrialJson,
  sameCommand,
  type TrialFlags,
  trialOptionsOf,
  withTrialOptions,
} from '../trial-options.js';

type Flags = TrialFlags & Pick<TuneOptions, 'write' | 'maxLength'>;

export default withTrialOptions(
  command('tune', "look for a description with which a plan's skill is selected when it should be, and only then", [
    'skill-compat tune release-notes-wordings --client claude-code --max-runs 200',
    'skill-compat tune release-notes-wordings --client claude-code --write',
  ]),
  "have this client's model write the drafts (default: the tested one)",
)
  .argument('<plan>', "the plan's id or file")
  .option('--write', "put the best description into the skill's SKILL.md")
  .option('--max-length <count>', 'the longest description (default: the longest that no client cuts)', positiveInteger)
  .action(async (plan: string, flags: Flags) => {
    const result = await tune({ ...trialOptionsOf(flags), plan }, await interruptibleEffects());
    if (flags.format === 'json') printTrialJson(result);
    else {
      printPage(blocksOf(result, flags), 'table');
      // Another description is another skill, whose trials start from the beginning.
      printSpending(result, result.written ? undefined : sameCommand(flags));
    }
    result.problems.forEach(showError);
    if (result.ending === 'nothing-seen' || result.ending === 'no-draft') process.exitCode = 2;
  });

const ENDINGS: Record<TuneResult['ending'], string> = {
  'rounds-used': 'All rounds are used.',
  'no-training-miss': 'No miss is left in the training part, so there is nothing to write another draft from.',
  'no-held-out-miss': 'No miss is left in the held-out part, so no other draft could win.',
  'nothing-seen':
    "The model's choice could not be seen in these runs. `skill-compat probe` shows whether the client offers the skill.",
  'no-draft': 'The model gave no description. It is asked again the next time.',
  stopped: 'It was stopped before the end.',
};

const nameOf = ({ round }: TriedDescription) => (round === 0 ? 'Original' : `Draft ${round}`);
const counted = ({ right, runs }: TriedDescription['training']) => (runs > 0 ? `${right} of ${runs}` : '');

function blocksOf({ skill, tried, best, gain, ending, written }: TuneResult, flags: Flags): Block[] {
  const rows = tried.map((each) => ({
    cells: [nameOf(each), counted(each.training), counted(each.heldOut)],
    notes: each.isComplete ? [] : [each.refused ? printable(`Not tried. ${each.refused}`) : 'Not finished.'],
  }));
  const outcome = gain
    ? [
        paragraph(
          `${nameOf(best)} is the best on the held-out part.${gain.isBeyondChance ? '' : ' Its gain over the original is within chance.'}`,
        ),
        verbatim(printable(best.description)),
        paragraph(
          written
            ? printable(`It is now in ${fromHome(written)}. \`skill-compat run\` gives the new revision its verdict.`)
            : `${sameCommand(flags)} puts it into SKILL.md if you add --write, and repeats no finished run.`,
        ),
      ]
    : [paragraph('The original description is kept: no draft beat it on the held-out part.')];
  return [
    heading(1, printable(`Right choices for ${skill.name}`)),
    { kind: 'table', header: ['Description', 'Training', 'Held out'], rows },
    paragraph(ENDINGS[ending]),
    ...outcome,
  ];
}
