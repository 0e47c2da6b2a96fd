import { withinLimits } from '../../checks/judge.js';
import { groupBy } from '../../format/values.js';
import { termOf } from '../../format/vocabulary.js';
import type { Answer, Batch } from '../../journal/batch.js';
import { comparisonTable } from '../../messages/en/comparison.js';
import { plural } from '../../messages/en/words.js';
import { scrub } from '../../privacy/index.js';
import { type Comparison, MEASURES, type Preferred } from '../../results/comparison.js';
import { expectsSelection } from '../../results/counts.js';
import { sumOf } from '../../results/statistics.js';
import type { Section, ShownAnswer, TaskRow } from '../../site/answers/content.js';
import { exhibitOf } from '../judge/by-model.js';
import type { Setting } from '../run/matrix.js';
import type { SettingResult } from '../run/results.js';
import { checkId, resultsOf } from './check-ids.js';

const clean = (text: string) => scrub(text).text;
const cleanFiles = (files: Record<string, string> = {}) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [clean(path), clean(text)]));

function shownAnswer(title: string, { journal }: Setting, answer: Answer, note?: string | false): ShownAnswer {
  const { block, selection, outcome, usage } = answer.run;
  const batch = journal.current.find(({ answers }) => answers.includes(answer)) as Batch;
  const facts = [
    block && `Blocked: ${block.message}`,
    selection && termOf('selection', selection.status).label,
    outcome && termOf('outcome', outcome.status).label,
    usage?.seconds !== undefined && `${usage.seconds} s`,
    usage?.tokens !== undefined && `${usage.tokens.toLocaleString('en')} tokens`,
    note,
  ];
  const results = resultsOf(answer);
  return {
    title: clean(title),
    facts: facts.flatMap((fact) => (fact ? clean(fact) : [])),
    text: clean(answer.text),
    files: cleanFiles(withinLimits(exhibitOf(answer).filesWritten)),
    checks: (block ? [] : answer.checks).map((text, index) => {
      const { met, by, evidence = '' } = results[index] ?? {};
      return { id: checkId(batch, answer, index), text: clean(text), met, by, evidence: clean(evidence) };
    }),
  };
}

const taskRow = ({ label, run, inputs }: Answer, answers: ShownAnswer[]): TaskRow => ({
  label,
  text: clean(run.task.text),
  expectsSkill: expectsSelection(run),
  inputs: cleanFiles(inputs),
  answers,
});

const titleOf = ({ plan, where }: Pick<Setting, 'plan' | 'where'>) => clean(`${plan.id} in ${where}`);

/** One setting of `run`: each answer beside its baseline. */
export function runSection(setting: Setting, results: readonly SettingResult[]): Section {
  const { journal, plan } = setting;
  const sideOf = ({ run, model }: Answer) =>
    `${run.baseline ? 'Without' : 'With'} the skill${results.length > 1 && model ? `, ${clean(model)}` : ''}`;
  const keys = new Set(journal.current.flatMap(({ answers }) => answers.flatMap(({ key }) => key ?? [])));
  const place = ({ key = '' }: Answer) => plan.tasks.findIndex(({ id }) => key.startsWith(`${id} `));
  const answers = [...keys]
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((key) => journal.answerTo(key) as Answer)
    .sort((a, b) => place(a) - place(b));
  const trials = groupBy(answers, ({ key = '' }) => key.slice(0, key.lastIndexOf(' ')));
  return {
    id: journal.key ?? '',
    title: titleOf(setting),
    sentence: clean(results.map(({ verdict }) => verdict?.sentence ?? 'No verdict: nothing was observed.').join(' ')),
    totals: {
      header: ['Runs', 'Count', 'Selected', 'Stayed out', 'Checks met', 'Seconds', 'Tokens'],
      rows: [...groupBy(answers, sideOf)].map(([side, each]) => [side, ...totalsOf(each)]),
    },
    tasks: [...trials.values()].map((pair) =>
      taskRow(
        pair[0] as Answer,
        pair.map((answer) => shownAnswer(sideOf(answer), setting, answer)),
      ),
    ),
  };
}

function totalsOf(answers: readonly Answer[]): string[] {
  const done = answers.filter(({ run }) => !run.block);
  const valuesOf = (measure: keyof typeof MEASURES) => done.flatMap(({ run }) => MEASURES[measure].of(run) ?? []);
  const checks = done.flatMap(resultsOf).flatMap((result) => (result ? Number(result.met) : []));
  const blocks = answers.length - done.length;
  return [
    `${done.length}${blocks > 0 ? `, and ${plural(blocks, 'block')}` : ''}`,
    ...[valuesOf('selected'), valuesOf('stayedOut'), checks].map((each) =>
      each.length > 0 ? `${sumOf(each)} of ${each.length}` : '',
    ),
    ...[valuesOf('seconds'), valuesOf('tokens')].map((each) =>
      each.length > 0 ? Math.round(sumOf(each)).toLocaleString('en') : '',
    ),
  ];
}

/** One client and model of `compare`: the answers of the two revisions beside each other. */
export function comparedSection(
  sides: readonly [Setting, Setting],
  pairs: readonly { before: Answer; after: Answer; preferred?: Preferred | undefined }[],
  { where, differences, sentence }: { where: string; differences: Comparison; sentence: string },
  names: readonly [string, string],
): Section {
  return {
    id: sides.map(({ journal }) => journal.key).join(),
    title: titleOf({ plan: sides[1].plan, where }),
    sentence,
    totals: comparisonTable(differences, [clean(names[0]), names[1]]),
    tasks: pairs.map(({ before, after, preferred }) =>
      taskRow(after, [
        shownAnswer(names[0], sides[0], before, preferred === 'before' && 'Judged better'),
        shownAnswer(names[1], sides[1], after, preferred === 'after' && 'Judged better'),
      ]),
    ),
  };
}
