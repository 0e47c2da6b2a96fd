import { clientLabel } from '../format/known-clients.js';
import { compareText, groupBy, plural } from '../format/values.js';
import {
  type Cell,
  LAYER_NAMES,
  LAYERS,
  type LayerView,
  listWords,
  STALE,
  STATES,
  type State,
  VERDICTS,
  type Verdict,
  versionWords,
} from '../results/index.js';
import type { Row } from '../results/select.js';
import { type Block, dim, facts, heading, type Line, marked, type Span, type TableRow } from './page.js';

export const LAYER_HEADER = ['Client', 'Version', ...LAYER_NAMES.map((layer) => LAYERS[layer].label)];

/** Remembers which signs a page uses, so that its key explains those and no others. */
export class Key {
  readonly #states = new Set<State>();
  #stale = false;

  sign({ state, short, stale }: LayerView): Span {
    this.#states.add(state);
    this.#stale ||= stale.length > 0;
    if (state === 'untested' || state === 'planned') return dim(`${STATES[state].symbol} ${short}`);
    return marked(STATES[state], stale.length > 0 ? `${short} ${STALE.symbol}` : short);
  }

  get blocks(): Block[] {
    const used = Object.entries(STATES).flatMap(([state, term]) => (this.#states.has(state as State) ? term : []));
    if (this.#stale) used.push(STALE);
    return facts(...used.map((term): [string, Line] => [`${term.symbol} ${term.label}`, dim(term.meaning)]));
  }
}

/** Every skill × client, with each layer's newest evidence on the line of the version that it is from. */
export function overviewTables(rows: readonly Row[], key: Key): Block[] {
  const sources = [...groupBy(rows, (row) => row.of.skill.source.toLowerCase())].sort(([a], [b]) => compareText(a, b));
  return sources.flatMap(([source, own]): Block[] => [
    heading(1, own[0]?.of.skill.source ?? source),
    { kind: 'table', groupHeader: 'Skill', header: LAYER_HEADER, rows: own.flatMap((row) => skillRows(row, key)) },
  ]);
}

function skillRows({ of, cells, awaited }: Row, key: Key): TableRow[] {
  const [first = { cells: [] }, ...rest] = cells.flatMap((cell) => cellRows(cell, key));
  const group: Span[] = [of.skill.name];
  if (awaited.length > 0) group.push(dim(`  (${awaitedWords(awaited)})`));
  else if (cells.length === 0) group.push(dim(of.withdrawn.length > 0 ? '  (only withdrawn reports)' : '  (untested)'));
  return [{ ...first, group }, ...rest];
}

export const awaitedWords = (clients: readonly string[]): string => `planned in ${listWords(clients.map(clientLabel))}`;

export function cellRows(cell: Cell, key: Key): TableRow[] {
  const views = LAYER_NAMES.map((layer) => cell.layers[layer]);
  const shown = new Set(views.flatMap((view) => (view.reports.length > 0 ? [view.version] : [])));
  const versions = cell.results.map((result) => result.client.version).filter((version) => shown.has(version));
  if (versions.length === 0) versions.push(cell.results[0]?.client.version ?? null);
  return versions.map((version, index) => ({
    cells: [
      index === 0 ? clientLabel(cell.client) : '',
      version ?? dim('not stated'),
      ...views.map((view) =>
        (view.reports.length > 0 ? view.version === version : index === 0) ? key.sign(view) : '',
      ),
    ],
    notes: index === versions.length - 1 ? notesOn(cell, views) : undefined,
  }));
}

function notesOn({ judged }: Cell, views: readonly LayerView[]): string[] {
  const notes = views.flatMap((view) =>
    view.notes.length > 0 ? `${LAYERS[view.layer].label}: ${view.notes.join('; ')}.` : [],
  );
  if (!judged || judged.verdict.status === 'in-queue') return notes;
  return [`Verdict on ${versionWords(judged.client.version)}: ${judged.verdict.sentence}`, ...notes];
}

export const verdictSpan = (verdict: Verdict): Span => marked(VERDICTS[verdict.status], verdict.sentence);

/** Such as "13 skills, 4 clients, 61 reports". */
export function sizeWords(rows: readonly Row[]): string {
  const cells = rows.flatMap((row) => row.cells);
  let reports = 0;
  for (const cell of cells) for (const result of cell.results) reports += result.reports.length;
  const clients = new Set(cells.map((cell) => cell.client)).size;
  return `${plural(rows.length, 'skill')}, ${plural(clients, 'client')}, ${plural(reports, 'report')}`;
}
