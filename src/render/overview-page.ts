import { clientLabel } from '../format/known-clients.js';
import { compareText, groupBy } from '../format/values.js';
import { plural } from '../messages/en/words.js';
import {
  type Cell,
  isReported,
  LAYER_NAMES,
  LAYERS,
  type LayerView,
  layersOf,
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
  readonly #signs = new Map<State, Map<string, Span>>();
  #stale = false;

  /** Equal signs are one object, which a table then measures only once. */
  sign(view: LayerView): Span {
    const isStale = view.stale.length > 0;
    const words = isStale ? `${view.short} ${STALE.symbol}` : view.short;
    this.#stale ||= isStale;
    const known = this.#signs.get(view.state)?.get(words);
    if (known) return known;
    const term = STATES[view.state];
    const sign = isReported(view) ? marked(term, words) : dim(`${term.symbol} ${words}`);
    this.#signs.set(view.state, (this.#signs.get(view.state) ?? new Map()).set(words, sign));
    return sign;
  }

  get blocks(): Block[] {
    const used = Object.entries(STATES).flatMap(([state, term]) => (this.#signs.has(state as State) ? term : []));
    if (this.#stale) used.push(STALE);
    return facts(...used.map((term): [string, Line] => [`${term.symbol} ${term.label}`, dim(term.meaning)]));
  }
}

/** Every skill × client, with each layer's newest evidence on the line of the version that it is from. */
export function overviewTables(rows: readonly Row[], key: Key, { fold = false } = {}): Block[] {
  const sources = [...groupBy(rows, (row) => row.of.skill.source.toLowerCase())].sort(([a], [b]) => compareText(a, b));
  return sources.flatMap(([source, own]): Block[] => [
    heading(1, own[0]?.of.skill.source ?? source),
    { kind: 'table', groupHeader: 'Skill', header: LAYER_HEADER, rows: tableRows(own, key, fold) },
  ]);
}

/** Up to this many rows, every skill has its own. */
const SCREENFUL = 40;

/** Where skills have the very same rows, `fold` shows those once, so that the skills that differ stand out. */
function tableRows(rows: readonly Row[], key: Key, fold: boolean): TableRow[] {
  const skills = rows.map((row) => {
    const own: TableRow[] = [];
    for (const cell of row.cells) own.push(...cellRows(cell, key));
    return { name: row.of.skill.name, remark: remarkOn(row), own };
  });
  const isLong = fold && skills.reduce((sum, { own }) => sum + own.length + 1, 0) > SCREENFUL;
  const groups = groupBy(skills, (skill) => (isLong ? skill.remark + skill.own.map(textOf).join('') : skill));
  return [...groups.values()].flatMap((alike) => {
    const [first = { cells: [] }, ...rest] = alike[0]?.own ?? [];
    const remarks = [alike.length > 1 ? 'the same for each' : '', alike[0]?.remark].filter(Boolean).join('; ');
    return [{ ...first, group: [alike.map(({ name }) => name).join(', '), dim(remarks && `  (${remarks})`)] }, ...rest];
  });
}

function textOf({ cells, notes }: TableRow): string {
  let text = '\n';
  for (const cell of cells as Span[]) text += `${typeof cell === 'string' ? cell : cell.text}\0`;
  return text + (notes?.join('\0') ?? '');
}

function remarkOn({ of, cells, awaited }: Row): string {
  if (awaited.length > 0) return awaitedWords(awaited);
  if (cells.length > 0) return '';
  return of.withdrawn.length > 0 ? 'only withdrawn reports' : 'untested';
}

export const awaitedWords = (clients: readonly string[]): string => `planned in ${listWords(clients.map(clientLabel))}`;

function cellRows(cell: Cell, key: Key): TableRow[] {
  // `cell.layers` would keep thousands of views that are read only here.
  const views = Object.values(layersOf(cell.results, cell.planned));
  const versions = cell.results
    .map((result) => result.client.version)
    .filter((version) => views.some((view) => view.version === version && isReported(view)));
  if (versions.length === 0) versions.push(cell.results[0]?.client.version ?? null);
  return versions.map((version, index) => ({
    cells: [
      index === 0 ? clientLabel(cell.client) : '',
      version ?? dim(versionWords(version)),
      ...views.map((view) => ((isReported(view) ? view.version === version : index === 0) ? key.sign(view) : '')),
    ],
    notes: index === versions.length - 1 ? notesOn(cell, views) : undefined,
  }));
}

function notesOn({ judged }: Cell, views: readonly LayerView[]): string[] {
  const notes = judged?.isDecided
    ? [`Verdict on ${versionWords(judged.client.version)}: ${judged.verdict.sentence}`]
    : [];
  for (const { layer, notes: own } of views)
    if (own.length > 0) notes.push(`${LAYERS[layer].label}: ${own.join('; ')}.`);
  return notes;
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
