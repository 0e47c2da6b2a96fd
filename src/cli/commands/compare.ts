import { type ComparedSetting, type CompareOptions, compare, namesOfSides } from '../../app/compare/index.js';
import { comparisonTable } from '../../messages/en/comparison.js';
import { plural } from '../../messages/en/words.js';
import { type Block, heading, list, paragraph } from '../../render/page.js';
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

type Flags = TrialFlags & Pick<CompareOptions, 'against' | 'repeats'>;

export default withTrialOptions(
  command('compare', "send a plan's tasks to two revisions of its skill, and say how they differ", [
    'skill-compat compare release-notes-battery --against main --client claude-code --judge-client claude-code',
    'skill-compat compare release-notes-battery --against ../old/release-notes --client codex --repeats 5',
  ]),
)
  .argument('<plan>', "the plan's id or file")
  .requiredOption('--against <revision>', "a branch, tag or commit of the skill's repository, or a folder")
  .option('--repeats <count>', 'how often to send each task (default: as the plan says)', positiveInteger)
  .action(async (plan: string, flags: Flags) => {
    const result = await compare({ ...trialOptionsOf(flags), plan }, await interruptibleEffects());
    if (flags.format === 'json') printTrialJson(result);
    else {
      printPage(
        result.results.flatMap((each) => blocksOf(result.plan, each, flags)),
        'table',
      );
      printSpending(result, sameCommand(flags));
    }
    result.problems.forEach(showError);
  });

function blocksOf(plan: string, { where, differences, sentence, pairs }: ComparedSetting, flags: Flags): Block[] {
  const { header, rows } = comparisonTable(differences, namesOfSides(printable(flags.against)));
  const askAgain = flags.judgeClient && `${sameCommand(flags)} asks the judge again.`;
  const notes = [
    [pairs.blocked, `had a block. ${sameCommand(flags)} sends them again.`],
    [pairs.ofTwoModels, 'had answers of two models. Name one with --model, or start again with --fresh.'],
    [pairs.notRun, 'did not run.'],
    [pairs.checksNotJudged, `had checks that nobody judged. ${askAgain || '--judge-client NAME judges them.'}`],
    [
      pairs.notCompared,
      `had no better answer picked. ${askAgain || 'Add --judge-client NAME, or run this at a terminal.'}`,
    ],
  ] as const;
  return [
    heading(1, printable(`${plan} in ${where}`)),
    ...(rows.length > 0 ? [{ kind: 'table', header, rows: rows.map((cells) => ({ cells })) } as const] : []),
    paragraph(sentence),
    ...list(notes.flatMap(([count, note]) => (count > 0 ? `${plural(count, 'pair')} ${note}` : []))),
  ];
}
