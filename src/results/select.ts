import { sourceKey } from '../format/layout.js';
import type { SkillIdentity } from '../format/types.js';
import type { Layer } from './counts.js';
import type { Derived } from './derive.js';
import { clientTest, parseChoice, type ReportFilter, type ResultFilter, reportTest, resultTest } from './filter.js';
import { isReported } from './layers.js';
import { Cell, differencesAmong, type SkillResults } from './overview.js';
import { type DueRetest, QUEUE_STATUSES, type QueueEntry, type QueueStatus } from './queue.js';
import type { Regression } from './regressions.js';

export interface SkillFilter {
  /** A skill's name, or `<source>/<name>`. */
  skill?: string | undefined;
  source?: string | undefined;
}

export interface QueryFilter extends SkillFilter, ReportFilter, ResultFilter {
  /** Only skills on which clients differ. */
  differences?: boolean | undefined;
  /** Only a client's versions between which a layer got worse. */
  regressions?: boolean | undefined;
}

/** What a query leaves of one skill. */
export interface Row {
  of: SkillResults;
  cells: Cell[];
  /** The clients that a plan waits for. Empty where the query asks about evidence. */
  awaited: string[];
}

const folded = (text: string) => text.trim().normalize('NFC').toLowerCase();

export function skillTest({ skill, source }: SkillFilter): (each: SkillIdentity) => boolean {
  const [name, from] = [skill && folded(skill), source && sourceKey(source.trim())];
  return (each) =>
    (!from || sourceKey(each.source) === from) &&
    (!name ||
      folded(each.name) === name ||
      [each.source, sourceKey(each.source)].some((own) => folded(`${own}/${each.name}`) === name));
}

/** `derived` must have been derived with `reportTest(filter)`, since that changes the counts. */
export function select(derived: Derived, filter: QueryFilter): Row[] {
  const [isSkill, isClient, isResult] = [skillTest(filter), clientTest(filter.client), resultTest(filter)];
  const ofEvidence = Boolean(
    isResult || filter.differences || filter.regressions || reportTest({ ...filter, client: undefined }),
  );
  return derived.skills.flatMap((of) => {
    if (!isSkill(of.skill)) return [];
    let cells = of.cells;
    if (filter.differences && differencesIn(cells, filter).length === 0) return [];
    if (filter.regressions) cells = cells.flatMap((cell) => regressed(cell, filter));
    if (isResult) cells = cells.flatMap((cell) => narrowedTo(cell, cell.results.filter(isResult)));
    const awaited = ofEvidence ? [] : of.awaited.filter(isClient);
    const isShownEmpty = !ofEvidence && (filter.client === undefined || awaited.length > 0);
    return cells.length > 0 || isShownEmpty ? { of, cells, awaited } : [];
  });
}

const narrowedTo = ({ skill, client, planned }: Cell, results: Cell['results']) =>
  results.length === 0 ? [] : new Cell(skill, client, results, planned);

const isAsked = (layer: Layer, filter: QueryFilter) => !filter.layer || folded(filter.layer) === layer;

const differencesIn = (cells: readonly Cell[], filter: QueryFilter) =>
  differencesAmong(cells).filter((layer) => isAsked(layer, filter));

function regressed(cell: Cell, filter: QueryFilter) {
  const found = cell.regressions.filter(({ layer }) => isAsked(layer, filter));
  const versions = new Set(found.flatMap(({ before, after }) => [before.version, after.version]));
  return narrowedTo(
    cell,
    cell.results.filter(({ client }) => versions.has(client.version)),
  );
}

/** They are found among all versions, so that hiding one between two others makes none up. */
export function regressionsIn({ of, cells }: Row, filter: QueryFilter): Regression[] {
  return cells.flatMap(({ client, results }) => {
    const shown = new Set(results.map((result) => result.client.version));
    return of.cell(client).regressions.filter(({ layer, after }) => isAsked(layer, filter) && shown.has(after.version));
  });
}

/** Each layer on which clients differ, with all clients that have evidence on it. */
export function differencesOf({ of }: Row, filter: QueryFilter) {
  return differencesIn(of.cells, filter).map((layer) => {
    const views = of.cells.map(({ client, layers }) => ({ client, view: layers[layer] }));
    return { layer, views: views.filter(({ view }) => isReported(view)) };
  });
}

export const resultsIn = (rows: readonly Row[]) => rows.flatMap((row) => row.cells.flatMap((cell) => cell.results));

export interface QueueFilter extends SkillFilter, Pick<ReportFilter, 'client'> {
  /** A plan's id. */
  plan?: string | undefined;
  status?: QueueStatus | undefined;
}

export interface Queue {
  queue: QueueEntry[];
  dueRetests: DueRetest[];
}

export function selectQueue(derived: Derived, filter: QueueFilter): Queue {
  const [isSkill, isClient] = [skillTest(filter), clientTest(filter.client)];
  const status = filter.status && parseChoice('a status of the queue', filter.status, QUEUE_STATUSES);
  const wantsRetests = !filter.plan && (!status || status === 'retest');
  return {
    queue: derived.queue.filter(
      (entry) =>
        isSkill(entry.plan.skill) &&
        isClient(entry.client) &&
        (!filter.plan || entry.plan.id === filter.plan) &&
        (!status || entry.status === status),
    ),
    dueRetests: wantsRetests ? derived.dueRetests.filter((due) => isSkill(due.skill) && isClient(due.client.name)) : [],
  };
}
