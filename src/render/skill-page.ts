import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import * as say from '../messages/en/results.js';
import { allOf, plural } from '../messages/en/words.js';
import { meanAndSpread } from '../messages/numbers.js';
import {
  type Baseline,
  type Battery,
  COUNT_NAMES,
  causeIn,
  type Disagreement,
  exceptionsIn,
  type Failure,
  judgesOf,
  LAYERS,
  layersOf,
  MEASURES,
  notablePairs,
  type Observation,
  PROBED_LAYERS,
  type Problem,
  problemsOf,
  type Regression,
  type Result,
  unsaidNeeds,
  type Verdict,
  type Wording,
  within,
} from '../results/index.js';
import { type QueryFilter, type Row, regressionsIn } from '../results/select.js';
import { lookOfShare, VERDICT_LOOKS } from './looks.js';
import { awaitedWords, type Key, LAYER_HEADER } from './overview-page.js';
import {
  type Block,
  capitalised,
  code,
  dim,
  excerpt,
  type Fact,
  facts,
  heading,
  type Line,
  list,
  marked,
  paragraph,
  section,
  skillTitle,
} from './page.js';

/** One skill in detail: its versions over time, then what each result rests on. */
export function skillPage(row: Row, filter: QueryFilter, key: Key): Block[] {
  const { of, cells, awaited } = row;
  const rows = cells.flatMap((cell) =>
    cell.results.map((result, index) => {
      const layers = layersOf([result], cell.planned && index === 0);
      const signs = LAYERS.map((layer) => key.sign(layers[layer]));
      return { cells: [index === 0 ? clientLabel(cell.client) : '', say.version(result.client.version), ...signs] };
    }),
  );
  const plans = of.plans.map((plan): Line => [code(plan.id), `: ${plan.title} (${say.planSize(plan)})`]);
  if (awaited.length > 0) plans.push(`No report yet, though ${awaitedWords(awaited)}.`);
  return [
    heading(1, skillTitle(of.skill)),
    ...(of.about.en ? [paragraph(of.about.en)] : []),
    rows.length > 0 ? { kind: 'table', header: LAYER_HEADER, rows } : paragraph('No report counts for this skill yet.'),
    ...section(2, 'Regressions', facts(...regressionsIn(row, filter).map(regressionFact))),
    ...cells.flatMap((cell) => cell.results.flatMap((result) => resultBlocks(result, problemsOf(cell)))),
    ...section(2, 'Plans', list(plans)),
    ...section(
      2,
      'Withdrawn, and counted nowhere',
      list(of.withdrawn.map((report) => [code(report.id), `: ${report.withdrawn?.reason}`])),
    ),
  ];
}

export const regressionFact = (of: Regression): Fact => [
  `${clientLabel(of.client)}, ${say.layers[of.layer].label}`,
  `${say.regression(of)}.`,
];

const MOST_IDS = 12;

function resultBlocks(result: Result, problems: readonly Problem[]): Block[] {
  const { client, stale, battery, baseline, scores, reports } = result;
  const ids = reports.slice(-MOST_IDS).flatMap(({ id }, index) => (index === 0 ? [code(id)] : [', ', code(id)]));
  if (reports.length > MOST_IDS) ids.push(` and ${reports.length - MOST_IDS} earlier ones`);
  return [
    heading(2, [say.client(client), dim(`, last tested ${dayOf(result.lastTestedAt)}`)]),
    ...facts(
      ['Verdict', verdictLine(result.verdict)],
      ['Still needed', capitalised(allOf(unsaidNeeds(result.verdict).map(say.need)))],
      ['Other settings', ...result.verdicts.slice(1).map(verdictLine)],
      ...PROBED_LAYERS.flatMap((layer) => causeFacts(within(result.observations, layer))),
      ...problems.flatMap((each) => (each.result === result && !each.seen?.cause ? remedyFacts(say.remedy(each)) : [])),
      [say.states.stale.label, stale.map((reason) => say.staleReasons[reason].meaning).join(' ')],
      ...COUNT_NAMES.map((count): Fact => [say.counts[count].label, say.seen(within(result.observations, count))]),
      ['Judged', say.judges(judgesOf(reports))],
      ['Reports', ids],
    ),
    ...section(3, 'What fell short', facts(...result.failures.flatMap(failureFacts))),
    ...section(3, 'Disagreement', facts(...result.disagreements.map(disagreementFact))),
    ...section(3, 'Trigger battery', battery ? batteryBlocks(battery) : []),
    ...section(3, 'Against the baseline', baseline ? baselineBlocks(baseline) : []),
    ...section(
      3,
      'Scores',
      list(scores.map((each) => [`${say.score(each)} (`, code(each.reporter ?? each.report), `): ${each.notes}`])),
    ),
  ];
}

const verdictLine = (verdict: Verdict) => marked(VERDICT_LOOKS[verdict.status], say.verdict(verdict));

function causeFacts(seen: Observation[]): Fact[] {
  const explained = causeIn({ seen });
  if (!explained?.cause) return [];
  return [
    ['Cause', `${capitalised(say.status(explained.count, explained.status))}, because ${say.cause(explained)}.`],
    ...remedyFacts(say.causes[explained.cause]),
  ];
}

const remedyFacts = ({ forUser, forAuthor }: say.Remedy): Fact[] => [
  ['For users', forUser],
  ['For the author', forAuthor],
];

const failureFacts = ({ report, seen, retests }: Failure): Fact[] => [
  ['Report', [code(report), `: ${say.seen(seen)}`, retests.length === 0 ? dim('; not retested') : '']],
  ['Retest', ...retests.map((each) => [code(each.report), ` on ${say.client(each.client)}, ${say.retest(each)}`])],
];

const MOST_EXCEPTIONS = 3;

function disagreementFact(disagreement: Disagreement): Fact {
  const { count, by, groups } = disagreement;
  const shown = (value: string, at: number) => {
    if (by[at] === 'digest') return excerpt(value, 20);
    return by[at] === 'task' ? `"${excerpt(value, 40)}"` : value;
  };
  const { named, usual } = exceptionsIn(groups);
  const lines = (usual > 0 ? named.slice(0, MOST_EXCEPTIONS) : named).map(
    ({ values, tally }) => `${values.map(shown).join(', ') || say.notStated}: ${say.tally(count, tally)}`,
  );
  const head = say.clauses(say.explanation(disagreement), usual > 0 && say.exceptions(named.length, usual));
  return [say.counts[count].label, head + (lines.length < named.length ? ', such as' : ''), ...lines];
}

function batteryBlocks({ wordings, selected, stayedOut }: Battery): Block[] {
  const totals = [
    selected.runs > 0 && `In all, ${say.share('select', selected)}.`,
    stayedOut.runs > 0 && `On near misses, ${say.share('ignore', stayedOut)}.`,
    (selected.rate || stayedOut.rate) && say.rateCaveat,
  ];
  return [...list(wordings.map(wordingLine)), paragraph(totals.filter(Boolean).join(' '))];
}

function wordingLine(wording: Wording): Line {
  const { finding, expect, text } = wording;
  const seen = `${finding === 'clean' ? '' : `${finding}, `}${say.share(expect, wording)}`;
  return [marked(lookOfShare(wording), seen), `: "${excerpt(text, 300)}"`];
}

function baselineBlocks(baseline: Baseline): Block[] {
  const { shown: pairs, even } = notablePairs(baseline);
  const rows = pairs.flatMap((pair) => {
    const measured = MEASURES.flatMap((measure) => {
      const comparison = pair[measure];
      if (!comparison) return [];
      const label = measure === 'checks' ? `${say.measures.checks}, of ${pair.checks?.of}` : say.measures[measure];
      const sides = [comparison.with, comparison.without].map((side) => [
        meanAndSpread(side),
        dim(` (${plural(side.runs, 'run')})`),
      ]);
      return { cells: [label, ...sides, meanAndSpread(comparison.difference, { signed: true })] };
    });
    const [first = { cells: [], notes: ['No checks, seconds or tokens were recorded on both sides.'] }, ...rest] =
      measured;
    return [{ ...first, group: [`"${excerpt(pair.task, 80)}"`, dim(pair.model ? ` on ${pair.model}` : '')] }, ...rest];
  });
  const isRepeated = pairs.some(({ runs }) => runs.with > 1 || runs.without > 1);
  const header = ['Measure', 'With the skill', 'Without', 'Difference'];
  return [
    ...(rows.length > 0 ? [{ kind: 'table', groupHeader: 'Task', header, rows } as const] : []),
    ...(even > 0 ? [paragraph(say.evenPairs(even))] : []),
    ...(isRepeated ? [paragraph(dim('Mean ± standard deviation over the repeats.'))] : []),
  ];
}
