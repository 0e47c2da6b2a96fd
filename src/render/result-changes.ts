import { instantOf } from '../format/dates.js';
import { skillKey } from '../format/layout.js';
import type { Registry } from '../format/registry.js';
import { canonical } from '../format/values.js';
import * as say from '../messages/en/results.js';
import { plural } from '../messages/en/words.js';
import { COUNT_NAMES, derive, type QueueEntry, type Result } from '../results/index.js';
import { markdownCode, markdownRow, markdownTable, markdownText } from './markdown.js';

interface Section {
  title: string;
  header: string[];
  rows: string[][];
}

/**
 * The results and queue entries that a change would alter, in at most `budgetBytes` of UTF-8. Empty if there are none.
 * Without `now`, age is judged on the day of the newest report.
 */
export function resultChangesAsMarkdown(before: Registry, after: Registry, budgetBytes: number, now?: number): string {
  const newest = after.reports.reduce((latest, report) => Math.max(latest, instantOf(report.testedAt)), 0);
  const [old, changed] = [derive(before, { now: now ?? newest }), derive(after, { now: now ?? newest })];
  const results = matched(old.results, changed.results, ({ skill, client }) => canonical([skillKey(skill), client]));
  const queue = matched(old.queue, changed.queue, ({ plan, task, client }) => `${plan.id}#${task.id} ${client}`);
  return withinBudget(budgetBytes, [
    {
      title: 'Results that would change',
      header: ['Skill', 'Client', 'Before', 'After'],
      rows: results.flatMap(resultRows),
    },
    {
      title: 'Queue entries that would change',
      header: ['Planned task', 'Client', 'Before', 'After'],
      rows: queue.flatMap(queueRows),
    },
  ]);
}

interface Change<Item> {
  either: Item;
  before?: Item;
  after?: Item;
}

function matched<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Change<Item>[] {
  const changes = new Map<string, Change<Item>>(after.map((item) => [keyOf(item), { either: item, after: item }]));
  for (const item of before) changes.set(keyOf(item), { either: item, ...changes.get(keyOf(item)), before: item });
  return [...changes.values()];
}

function resultRows({ either: { skill, client }, before, after }: Change<Result>): string[][] {
  const [old, changed] = [factsOf(before), factsOf(after)];
  const differing = (own: string[], other: string[]) => own.filter((fact) => !other.includes(fact));
  const [gone, come] = [differing(old, changed), differing(changed, old)];
  if (gone.length + come.length === 0) return [];
  const cell = (result: Result | undefined, facts: string[]) =>
    result ? markdownText(facts.join('; ')) || '–' : 'no result';
  return [
    [
      `${markdownCode(skill.name)} from ${markdownCode(skill.source)}`,
      markdownCode(`${client.name} ${say.version(client.version)}`),
      cell(before, gone),
      cell(after, come),
    ],
  ];
}

function factsOf(result: Result | undefined): string[] {
  if (!result) return [];
  const { counts, narrowed, verdict, baseline } = result;
  const facts = COUNT_NAMES.map((count) => {
    const part = narrowed && say.tally(count, narrowed[count]);
    return say.tally(count, counts[count]) + (part ? ` (of these, on a narrower task: ${part})` : '');
  });
  if (baseline) facts.push(`${plural(baseline.pairs.length, 'task')} compared with a baseline`);
  facts.push(say.stale(result.stale));
  facts.push(`verdict: ${say.verdictLabel(verdict)}`);
  return facts.filter(Boolean);
}

function queueRows({ either: { plan, task, client }, before, after }: Change<QueueEntry>): string[][] {
  if (before?.status === after?.status) return [];
  const status = (entry: QueueEntry | undefined) => entry?.status ?? 'not in the queue';
  return [[markdownCode(`${plan.id}#${task.id}`), markdownCode(client), status(before), status(after)]];
}

const bytesOf = (text: string) => new TextEncoder().encode(text).length;
const leftOut = (count: number) => `\n\n${plural(count, 'more change')} did not fit here.`;

/** Whole rows only, and a last line that says how many were left out. */
function withinBudget(budgetBytes: number, sections: readonly Section[]): string {
  const pieces = sections.flatMap(({ title, header, rows }) =>
    rows.map((row, index) =>
      index === 0 ? `\n\n### ${title}\n\n${markdownTable(header, [row])}` : `\n${markdownRow(row)}`,
    ),
  );
  const whole = pieces.join('').trimStart();
  if (bytesOf(whole) <= budgetBytes) return whole;
  let room = budgetBytes - bytesOf(leftOut(pieces.length));
  if (room < 0) return '';
  const shown = pieces.findIndex((piece) => {
    room -= bytesOf(piece);
    return room < 0;
  });
  return (pieces.slice(0, shown).join('') + leftOut(pieces.length - shown)).trimStart();
}
