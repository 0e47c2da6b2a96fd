import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import { groupBy } from '../format/values.js';
import { plural } from '../messages/en/words.js';
import {
  type Baseline,
  type Battery,
  COUNT_NAMES,
  COUNTS,
  type Disagreement,
  differenceWords,
  type Failure,
  LAYER_NAMES,
  LAYERS,
  layersOf,
  MEASURE_NAMES,
  MEASURES,
  observationWords,
  RATE_CAVEAT,
  type Result,
  STALE,
  STALE_REASONS,
  STATES,
  shareWords,
  spreadWords,
  versionWords,
  type Wording,
} from '../results/index.js';
import { type QueryFilter, type Row, regressionsIn } from '../results/select.js';
import { awaitedWords, type Key, LAYER_HEADER, verdictSpan } from './overview-page.js';
import { type Block, code, dim, excerpt, facts, heading, type Line, list, marked, paragraph, section } from './page.js';

/** One skill in detail: its versions over time, then what each result rests on. */
export function skillPage(row: Row, filter: QueryFilter, key: Key): Block[] {
  const { of, cells, awaited } = row;
  const results = cells.flatMap((cell) => cell.results);
  const rows = cells.flatMap((cell) =>
    cell.results.map((result, index) => {
      const layers = layersOf([result], cell.planned && index === 0);
      const signs = LAYER_NAMES.map((layer) => key.sign(layers[layer]));
      return { cells: [index === 0 ? clientLabel(cell.client) : '', versionWords(result.client.version), ...signs] };
    }),
  );
  const regressions = regressionsIn(row, filter).map(
    ({ client, layer, words }) => `${clientLabel(client)}, ${LAYERS[layer].label}: ${words}.`,
  );
  const plans = of.plans.map((plan): Line => [code(plan.id), `: ${plan.title} (${plural(plan.tasks.length, 'task')})`]);
  if (awaited.length > 0) plans.push(`No report yet, though ${awaitedWords(awaited)}.`);
  return [
    heading(1, [of.skill.name, dim(` from ${of.skill.source}`)]),
    rows.length > 0 ? { kind: 'table', header: LAYER_HEADER, rows } : paragraph('No report counts for this skill yet.'),
    ...section(2, 'Regressions', list(regressions)),
    ...results.flatMap(resultBlocks),
    ...section(2, 'Plans', list(plans)),
    ...section(
      2,
      'Withdrawn, and counted nowhere',
      list(of.withdrawn.map((report) => [code(report.id), `: ${report.withdrawn?.reason}`])),
    ),
  ];
}

const MOST_IDS = 12;

function resultBlocks(result: Result): Block[] {
  const { client, stale, battery, baseline, scores, reports } = result;
  const byCount = groupBy(result.observations, (each) => each.count);
  const ids = reports.slice(-MOST_IDS).flatMap(({ id }, index) => (index === 0 ? [code(id)] : [', ', code(id)]));
  if (reports.length > MOST_IDS) ids.push(` and ${reports.length - MOST_IDS} earlier ones`);
  return [
    heading(2, [
      `${clientLabel(client.name)} ${versionWords(client.version)}`,
      dim(`, last tested ${dayOf(result.lastTestedAt)}`),
    ]),
    ...facts(
      ['Verdict', verdictSpan(result.verdict)],
      [STALE.label, stale.map((reason) => STALE_REASONS[reason].meaning).join(' ')],
      ...COUNT_NAMES.map((count): [string, Line] => [COUNTS[count].label, observationWords(byCount.get(count) ?? [])]),
      ['Reports', ids],
    ),
    ...section(3, 'What fell short', result.failures.flatMap(failureBlocks)),
    ...section(3, 'Disagreement', result.disagreements.flatMap(disagreementBlocks)),
    ...section(3, 'Trigger battery', battery ? batteryBlocks(battery) : []),
    ...section(3, 'Against the baseline', baseline ? baselineBlocks(baseline) : []),
    ...section(
      3,
      'Scores',
      list(scores.map((each) => [`${each.words} (`, code(each.reporter ?? each.report), `): ${each.notes}`])),
    ),
  ];
}

function failureBlocks({ report, words, retests }: Failure): Block[] {
  const later = retests.map(({ client, report: id, words: seen }): [string, Line] => [
    'Retest',
    [code(id), ` on ${clientLabel(client.name)} ${versionWords(client.version)}, ${seen}`],
  ]);
  return facts(['Report', [code(report), `: ${words}`, later.length === 0 ? dim('; not retested') : '']], ...later);
}

function disagreementBlocks({ count, words, by, groups }: Disagreement): Block[] {
  const shown = (value: string, at: number) => {
    if (by[at] === 'digest') return excerpt(value, 20);
    return by[at] === 'task' ? `"${excerpt(value, 60)}"` : value;
  };
  return facts(
    [COUNTS[count].label, words],
    ...groups.map((group): [string, Line] => ['', `${group.values.map(shown).join(', ')}: ${group.words}`]),
  );
}

function batteryBlocks({ wordings, selected, stayedOut }: Battery): Block[] {
  const totals = [
    selected.runs > 0 ? `Selected in ${shareWords(selected)} that should select it.` : '',
    stayedOut.runs > 0 ? `Stayed out of ${shareWords(stayedOut)} of near misses.` : '',
    selected.rate || stayedOut.rate ? RATE_CAVEAT : '',
  ];
  return [...list(wordings.map(wordingLine)), paragraph(totals.filter(Boolean).join(' '))];
}

function wordingLine(wording: Wording): Line {
  const { finding, expect, hits, text } = wording;
  const state = finding === 'clean' ? STATES.passed : hits === 0 ? STATES.failed : STATES.mixed;
  const seen = `${expect === 'select' ? 'selected' : 'stayed out'} in ${shareWords(wording)}`;
  return [marked(state, finding === 'clean' ? seen : `${finding}, ${seen}`), `: "${excerpt(text, 300)}"`];
}

function baselineBlocks({ pairs }: Baseline): Block[] {
  const rows = pairs.flatMap((pair) => {
    const measured = MEASURE_NAMES.flatMap((measure) => {
      const comparison = pair[measure];
      if (!comparison) return [];
      const label = measure === 'checks' ? `${MEASURES.checks}, of ${pair.checks?.of}` : MEASURES[measure];
      const sides = [comparison.with, comparison.without].map((side) => [
        spreadWords(side),
        dim(` (${plural(side.runs, 'run')})`),
      ]);
      return { cells: [label, ...sides, differenceWords(comparison.difference)] };
    });
    const [first = { cells: [], notes: ['No checks, seconds or tokens were recorded on both sides.'] }, ...rest] =
      measured;
    return [{ ...first, group: [`"${excerpt(pair.task, 80)}"`, dim(pair.model ? ` on ${pair.model}` : '')] }, ...rest];
  });
  const isRepeated = pairs.some(({ runs }) => runs.with > 1 || runs.without > 1);
  return [
    { kind: 'table', groupHeader: 'Task', header: ['Measure', 'With the skill', 'Without', 'Difference'], rows },
    ...(isRepeated ? [paragraph(dim('Mean ± standard deviation over the repeats.'))] : []),
  ];
}
