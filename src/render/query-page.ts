import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import * as say from '../messages/en/results.js';
import { clientHabitsIn, sumOf } from '../results/index.js';
import { differencesOf, type QueryFilter, type Row, regressionsIn, resultsIn } from '../results/select.js';
import { Key, overviewTables, sizeWords } from './overview-page.js';
import {
  type Block,
  code,
  dim,
  type Fact,
  facts,
  heading,
  marked,
  paragraph,
  type Span,
  section,
  skillTitle,
} from './page.js';
import { regressionFact, skillPage } from './skill-page.js';
import { sourcesPage } from './sources-page.js';

const NOT_REPRODUCED = 'These are counts of what testers reported. The registry has not reproduced them.';

/** Beyond either, a query with no filter gives a line for each source. */
const MOST_SKILLS = 100;
const MOST_LINES = 70;

/** Notes and the names of a group are taken to wrap once. */
const linesIn = (blocks: readonly Block[]) =>
  sumOf(
    blocks.flatMap((block) =>
      block.kind === 'table' ? block.rows.map(({ group, notes = [] }) => 1 + 2 * (notes.length + (group ? 1 : 0))) : 3,
    ),
  );

/** The answer to a query that found something. */
export function queryPage(rows: readonly Row[], filter: QueryFilter, title = 'Skill compatibility'): Block[] {
  if (filter.regressions) return rows.flatMap((row) => regressionBlocks(row, filter));
  if (filter.differences) return rows.flatMap((row) => differenceBlocks(row, filter));
  if (filter.stale) return staleBlocks(rows);
  const key = new Key();
  const size: Span[] = [{ text: title, style: 'bold' }, `: ${sizeWords(rows)}.`];
  const isWhole = Object.values(filter).every((value) => value === undefined);
  const tables =
    filter.skill || (isWhole && rows.length > MOST_SKILLS) ? [] : overviewTables(rows, key, { fold: true });
  if (isWhole && (tables.length === 0 || linesIn(tables) > MOST_LINES))
    return [paragraph(size), ...sourcesPage(rows), ...habitBlocks(rows), paragraph(dim(NOT_REPRODUCED))];
  const body = filter.skill
    ? rows.flatMap((row) => skillPage(row, filter, key))
    : [paragraph([...size, ' Each layer shows its newest evidence.']), ...tables];
  return [...body, ...habitBlocks(rows), ...section(1, 'Key', key.blocks), paragraph(dim(NOT_REPRODUCED))];
}

const habitBlocks = (rows: readonly Row[]) => clientHabitsIn(resultsIn(rows)).map((each) => paragraph(say.habit(each)));

/** The overview alone, for a skill's README. It holds no date, so it changes only when the results do. */
export function readmePage(rows: readonly Row[]): Block[] {
  if (rows.length === 0) return [paragraph('No results yet.')];
  const key = new Key();
  const tables = overviewTables(rows, key);
  const ofOneSource = tables.filter((block) => block.kind === 'heading').length === 1;
  return [...tables.slice(ofOneSource ? 1 : 0), ...habitBlocks(rows), ...key.blocks, paragraph(NOT_REPRODUCED)];
}

/** Where to go from an answer, for a person at a terminal. */
export function nextSteps(filter: QueryFilter): Block[] {
  return facts(
    filter.skill
      ? ['One report whole', code('skill-compat query --report <id>')]
      : ['One skill in detail', code('skill-compat query <skill>')],
    ['One source in detail', !filter.skill && !filter.source && code('skill-compat query --source <source>')],
    ['What to test next', code('skill-compat queue')],
  );
}

export const EMPTY_REGISTRY: Block[] = [
  paragraph('This registry has no reports or plans yet. To get a first result:'),
  ...facts(
    ['See if a client finds and lists a skill', code('skill-compat probe <skill folder> --client codex')],
    ['Record a test that you ran', code('skill-compat new')],
    ["Convert a client's transcript", code('skill-compat import <file>')],
    ['Read another registry', code('skill-compat query --root <folder or address>')],
  ),
];

function regressionBlocks(row: Row, filter: QueryFilter): Block[] {
  return section(2, skillTitle(row.of.skill), facts(...regressionsIn(row, filter).map(regressionFact)));
}

function differenceBlocks(row: Row, filter: QueryFilter): Block[] {
  const rows = differencesOf(row, filter).flatMap(({ layer, views }) =>
    views.map(({ client, view }, index) => ({
      cells: [
        index === 0 ? say.layers[layer].label : '',
        clientLabel(client),
        say.version(view.version),
        [marked(view.state, say.evidence(view)), dim(view.stale.length > 0 ? ` (${say.stale(view.stale)})` : '')],
      ],
    })),
  );
  return [
    heading(2, skillTitle(row.of.skill)),
    { kind: 'table', header: ['Layer', 'Client', 'Version', 'Seen'], rows },
  ];
}

function staleBlocks(rows: readonly Row[]): Block[] {
  const lines = rows.flatMap((row) =>
    resultsIn([row]).map(({ client, lastTestedAt, stale, verdict }, index) => ({
      group: index === 0 ? skillTitle(row.of.skill) : undefined,
      cells: [
        clientLabel(client.name),
        say.version(client.version),
        dayOf(lastTestedAt),
        stale.length > 0 ? say.stale(stale) : `its verdict is ${say.stale(verdict.stale)}`,
        say.verdicts[verdict.status].label,
      ],
    })),
  );
  return [
    {
      kind: 'table',
      groupHeader: 'Skill',
      header: ['Client', 'Version', 'Last tested', 'Why', 'Verdict'],
      rows: lines,
    },
    ...facts(...Object.values(say.staleReasons).map(({ label, meaning }): Fact => [label, dim(meaning)])),
  ];
}
