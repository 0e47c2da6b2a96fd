import { stringify } from 'csv-stringify/sync';
import { COUNT_NAMES, statusesOf, type Tally } from '../results/index.js';
import type { QueryJson, QueueJson } from './json.js';
import { terminalText } from './terminal.js';

type Value = string | number | null | undefined;

/** What a spreadsheet would run, also behind the spaces that some of them trim. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

function inert(value: Value): Value {
  if (typeof value !== 'string') return value;
  const text = terminalText(value);
  return FORMULA.test(text) ? `'${text}` : text;
}

function csv(header: readonly string[], rows: readonly Value[][], { continued = false } = {}): string {
  const lines = rows.map((row) => row.map(inert));
  // In many locales a spreadsheet splits at semicolons, where an unquoted one would start a cell of the user's choice.
  return stringify(continued ? lines : [header, ...lines], { eof: false, quoted_match: ';' });
}

/** One row for each result, with a column for each count and status. `continued` leaves out the header. */
export function resultsAsCsv({ results }: QueryJson, { continued = false } = {}): string {
  const columns = COUNT_NAMES.flatMap((count) => statusesOf(count).map((status) => ({ count, status })));
  const counted = columns.map(({ count, status }) => `${count}.${status}`);
  return csv(
    ['skill', 'source', 'client', 'version', ...counted, 'narrowed.complete', 'stale', 'verdict', 'reason', 'reports'],
    results.map((result) => [
      result.skill.name,
      result.skill.source,
      result.client.name,
      result.client.version,
      ...columns.map(({ count, status }) => (result[count] as Tally)[status] ?? 0),
      (result.narrowed?.outcome?.complete ?? 0) + (result.narrowed?.unattributed?.complete ?? 0),
      result.stale.join(' '),
      result.verdict.status,
      result.verdict.sentence,
      result.reports.join(' '),
    ]),
    { continued },
  );
}

export function queueAsCsv({ queue, retests }: QueueJson): string {
  const planned = queue.map((entry) => [
    ...[entry.plan, entry.task, entry.client, entry.status, entry.skill.name, entry.skill.source, entry.expect],
    ...[entry.text, entry.checks.join('\n'), entry.published?.date, entry.published?.commit, entry.reports.join(' ')],
  ]);
  const due = retests.map(({ skill, client, reports }) => [
    ...['', '', client.name, 'retest', skill.name, skill.source, ''],
    ...['', '', '', '', reports.join(' ')],
  ]);
  const header = 'plan task client status skill source expect text checks published commit reports'.split(' ');
  return csv(header, [...planned, ...due]);
}
