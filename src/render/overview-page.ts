import { clientLabel } from '../format/known-clients.js';
import { sourceKey } from '../format/layout.js';
import { compareText, groupBy } from '../format/values.js';
import * as say from '../messages/en/results.js';
import { allOf, plural } from '../messages/en/words.js';
import {
  type Cell,
  causeIn,
  isReported,
  LAYERS,
  type LayerView,
  layersOf,
  STATES,
  type State,
  sumOf,
} from '../results/index.js';
import type { Row } from '../results/select.js';
import { resultsIn } from '../results/select.js';
import { LOOKS } from './looks.js';
import { type Block, dim, type Fact, facts, heading, type Span, type TableRow } from './page.js';

export const LAYER_HEADER = ['Client', 'Version', ...LAYERS.map((layer) => say.layers[layer].label)];

/** Remembers which signs a page uses, so that its key explains those and no others. */
export class Key {
  readonly #signs = new Map<string, Span>();
  readonly #used = new Set<State | 'stale'>();

  /** Equal signs are one object, which a table then measures only once. */
  sign(view: LayerView): Span {
    const words = say.brief(view) + (view.stale.length > 0 ? ` ${LOOKS.stale.symbol}` : '');
    const text = `${LOOKS[view.state].symbol} ${words}`;
    const sign = this.#signs.get(text) ?? { text, style: isReported(view) ? LOOKS[view.state].colour : 'dim' };
    this.#signs.set(text, sign);
    this.#used.add(view.state);
    if (view.stale.length > 0) this.#used.add('stale');
    return sign;
  }

  get blocks(): Block[] {
    const used = [...STATES, 'stale' as const].filter((state) => this.#used.has(state));
    return facts(
      ...used.map((each): Fact => [`${LOOKS[each].symbol} ${say.states[each].label}`, dim(say.states[each].meaning)]),
    );
  }
}

/** Every skill × client, with each layer's newest evidence on the line of the version that it is from. */
export function overviewTables(rows: readonly Row[], key: Key, { fold = false } = {}): Block[] {
  const sources = [...groupBy(rows, (row) => sourceKey(row.of.skill.source))].sort(([a], [b]) => compareText(a, b));
  return sources.flatMap(([source, own]): Block[] => [
    heading(1, own[0]?.of.skill.source ?? source),
    { kind: 'table', groupHeader: 'Skill', header: LAYER_HEADER, rows: tableRows(own, key, fold) },
  ]);
}

/** Up to this many rows, every skill has its own. */
const SCREENFUL = 40;

/** Where skills have the very same rows, `fold` shows those once, so that the skills that differ stand out. */
function tableRows(rows: readonly Row[], key: Key, fold: boolean): TableRow[] {
  const skills = rows.map((row) => ({
    name: row.of.skill.name,
    remark: remarkOn(row),
    own: row.cells.flatMap((cell) => cellRows(cell, key)),
  }));
  const isLong = fold && skills.reduce((sum, { own }) => sum + own.length + 1, 0) > SCREENFUL;
  const groups = groupBy(skills, (skill) => (isLong ? skill.remark + skill.own.map(textOf).join('') : skill));
  return [...groups.values()].flatMap((alike) => {
    const [first = { cells: [] }, ...rest] = alike[0]?.own ?? [];
    const remarks = [alike.length > 1 ? 'the same for each' : '', alike[0]?.remark].filter(Boolean).join('; ');
    return [{ ...first, group: [alike.map(({ name }) => name).join(', '), dim(remarks && `  (${remarks})`)] }, ...rest];
  });
}

const textOf = ({ cells, notes }: TableRow) => JSON.stringify([cells, notes]);

function remarkOn({ of, cells, awaited }: Row): string {
  if (awaited.length > 0) return awaitedWords(awaited);
  if (cells.length > 0) return '';
  return of.withdrawn.length > 0 ? 'only withdrawn reports' : 'untested';
}

export const awaitedWords = (clients: readonly string[]): string => `planned in ${allOf(clients.map(clientLabel))}`;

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
      version ?? dim(say.version(version)),
      ...views.map((view) => ((isReported(view) ? view.version === version : index === 0) ? key.sign(view) : '')),
    ],
    notes: index === versions.length - 1 ? notesOn(cell, views) : undefined,
  }));
}

function notesOn({ judged }: Cell, views: readonly LayerView[]): string[] {
  const notes = judged?.isDecided
    ? [`Verdict on ${say.version(judged.client.version)}: ${say.verdict(judged.verdict)}`]
    : [];
  for (const view of views) {
    const explained = causeIn(view);
    const isInVerdict = judged?.isDecided && judged.verdict.cause === explained?.cause;
    const own = [...(explained && !isInVerdict ? [say.cause(explained)] : []), ...say.notes(view)];
    if (own.length > 0) notes.push(`${say.layers[view.layer].label}: ${own.join('; ')}.`);
  }
  return notes;
}

/** Such as "13 skills, 4 clients, 61 reports". */
export function sizeWords(rows: readonly Row[]): string {
  const cells = rows.flatMap((row) => row.cells);
  const reports = sumOf(resultsIn(rows).map((result) => result.reports.length));
  const clients = new Set(cells.map((cell) => cell.client)).size;
  return `${plural(rows.length, 'skill')}, ${plural(clients, 'client')}, ${plural(reports, 'report')}`;
}
