import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import type { SkillIdentity } from '../format/types.js';
import { LAYERS, STALE_REASONS, STATES, staleWords, VERDICTS, versionWords } from '../results/index.js';
import { differencesOf, type QueryFilter, type Row, regressionsIn, resultsIn } from '../results/select.js';
import { Key, overviewTables, sizeWords } from './overview-page.js';
import { type Block, code, dim, facts, heading, type Line, marked, paragraph, section } from './page.js';
import { skillPage } from './skill-page.js';

const NOT_REPRODUCED = 'These are counts of what testers reported. The registry has not reproduced them.';

/** The answer to a query that found something. */
export function queryPage(rows: readonly Row[], filter: QueryFilter, title = 'Skill compatibility'): Block[] {
  if (filter.regressions) return rows.flatMap((row) => regressionBlocks(row, filter));
  if (filter.differences) return rows.flatMap((row) => differenceBlocks(row, filter));
  if (filter.stale) return staleBlocks(rows);
  const key = new Key();
  const body = filter.skill
    ? rows.flatMap((row) => skillPage(row, filter, key))
    : [
        paragraph([{ text: title, style: 'bold' }, `: ${sizeWords(rows)}. Each layer shows its newest evidence.`]),
        ...overviewTables(rows, key, { fold: true }),
      ];
  return [...body, ...section(1, 'Key', key.blocks), paragraph(dim(NOT_REPRODUCED))];
}

/** The overview alone, for a skill's README. It holds no date, so it changes only when the results do. */
export function readmePage(rows: readonly Row[]): Block[] {
  if (rows.length === 0) return [paragraph('No results yet.')];
  const key = new Key();
  const tables = overviewTables(rows, key);
  const ofOneSource = tables.filter((block) => block.kind === 'heading').length === 1;
  return [...tables.slice(ofOneSource ? 1 : 0), ...key.blocks, paragraph(NOT_REPRODUCED)];
}

/** Where to go from an answer, for a person at a terminal. */
export function nextSteps(filter: QueryFilter): Block[] {
  return facts(
    filter.skill
      ? ['One report whole', code('skill-compat query --report <id>')]
      : ['One skill in detail', code('skill-compat query <skill>')],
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

const titleOf = (skill: SkillIdentity): Line => [skill.name, dim(` from ${skill.source}`)];

function regressionBlocks(row: Row, filter: QueryFilter): Block[] {
  const found = regressionsIn(row, filter).map(({ client, layer, words }): [string, Line] => [
    `${clientLabel(client)}, ${LAYERS[layer].label}`,
    `${words}.`,
  ]);
  return section(2, titleOf(row.of.skill), facts(...found));
}

function differenceBlocks(row: Row, filter: QueryFilter): Block[] {
  const rows = differencesOf(row, filter).flatMap(({ layer, clients }) =>
    Object.entries(clients).map(([client, { version, state, words, stale }], index) => ({
      cells: [
        index === 0 ? LAYERS[layer].label : '',
        clientLabel(client),
        versionWords(version),
        [marked(STATES[state], words), dim(stale.length > 0 ? ` (${staleWords(stale)})` : '')],
      ],
    })),
  );
  return [heading(2, titleOf(row.of.skill)), { kind: 'table', header: ['Layer', 'Client', 'Version', 'Seen'], rows }];
}

function staleBlocks(rows: readonly Row[]): Block[] {
  const table = rows.flatMap((row) =>
    resultsIn([row]).map(({ client, lastTestedAt, stale, verdict }, index) => ({
      group: index === 0 ? titleOf(row.of.skill) : undefined,
      cells: [
        clientLabel(client.name),
        versionWords(client.version),
        dayOf(lastTestedAt),
        stale.length > 0 ? staleWords(stale) : `its verdict is ${staleWords(verdict.stale)}`,
        VERDICTS[verdict.status].label,
      ],
    })),
  );
  return [
    {
      kind: 'table',
      groupHeader: 'Skill',
      header: ['Client', 'Version', 'Last tested', 'Why', 'Verdict'],
      rows: table,
    },
    ...facts(...Object.values(STALE_REASONS).map(({ label, meaning }): [string, Line] => [label, dim(meaning)])),
  ];
}
