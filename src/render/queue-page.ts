import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import type { Plan } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { plural } from '../messages/en/words.js';
import {
  type DueRetest,
  listWords,
  type Publication,
  QUEUE_STATUSES,
  type QueueEntry,
  staleWords,
  VERDICTS,
  versionWords,
} from '../results/index.js';
import type { Queue } from '../results/select.js';
import { type Block, code, dim, facts, heading, type Line, marked, paragraph, section, verbatim } from './page.js';

export const EMPTY_QUEUE: Block[] = [
  paragraph([
    'No task is planned, and no result is due for a retest. Write a plan with ',
    code('skill-compat new'),
    '.',
  ]),
];

export function queuePage({ queue, dueRetests }: Queue): Block[] {
  const byStatus = groupBy(queue, (entry) => entry.status);
  const statuses = Object.entries(QUEUE_STATUSES).flatMap(([status, term]): [string, Line][] => {
    const count = byStatus.get(status as QueueEntry['status'])?.length;
    return count ? [[`${term.symbol} ${count} ${status}`, dim(term.meaning)]] : [];
  });
  return [
    ...[...groupBy(queue, (entry) => entry.plan)].flatMap(([plan, entries]) => planBlocks(plan, entries)),
    ...section(1, 'Stale, and due for a retest', dueRetests.length > 0 ? [retestTable(dueRetests)] : []),
    ...section(1, 'Planned tasks × clients', facts(...statuses)),
  ];
}

export function publicationWords(published: Publication | undefined): string {
  if (!published) return 'not committed yet';
  const { commit, date, shallow } = published;
  if (shallow) return `by ${dayOf(date)}; the clone is shallow, so run \`git fetch --unshallow\` for the commit`;
  return `${dayOf(date)} in commit ${commit.slice(0, 10)}`;
}

function planBlocks(plan: Plan, entries: readonly QueueEntry[]): Block[] {
  const needs = Object.entries(plan.allow ?? {}).flatMap(([what, isNeeded]) => (isNeeded ? what : []));
  const open = entries.find((entry) => entry.status !== 'reported') ?? entries[0];
  return [
    heading(2, [plan.id, dim(`: ${plan.title}`)]),
    ...facts(
      ['Skill', `${plan.skill.name} from ${plan.skill.source}`],
      ['Published', publicationWords(entries[0]?.published)],
      ['Each task', `${plural(plan.repeats ?? 1, 'run')}${plan.baseline ? ', with a baseline without the skill' : ''}`],
      ['Permissions', listWords(needs)],
      ['Run it', code(`skill-compat run ${plan.id} --client ${open?.client}`)],
    ),
    ...[...groupBy(entries, (entry) => entry.task)].flatMap(([task, own]) => [
      heading(3, [
        task.id,
        dim(task.expect === 'ignore' ? ': the skill should stay out' : ': should select the skill'),
      ]),
      verbatim(task.text),
      ...facts(
        ...(task.checks ?? []).map((check, at): [string, Line] => [at === 0 ? 'Checks' : '', `${at + 1}. ${check}`]),
        ...statusLines(own).map((line, at): [string, Line] => [at === 0 ? 'Status' : '', line]),
      ),
    ]),
  ];
}

/** Clients with nothing of their own to say share a line. */
function statusLines(entries: readonly QueueEntry[]): Line[] {
  const isUntouched = (entry: QueueEntry) => entry.reports.length + entry.blocked.length === 0;
  const lines = entries
    .filter((entry) => !isUntouched(entry))
    .map(({ status, client, reports, blocked, stale }): Line => {
      const ids = reports.slice(-3).map((report) => report.id);
      const details = [
        staleWords(stale),
        ids.join(', ') + (reports.length > ids.length ? ` and ${reports.length - ids.length} more` : ''),
        blocked.length > 0 ? `blocked in ${plural(blocked.length, 'report')}` : '',
      ];
      return [
        marked(QUEUE_STATUSES[status], `${status}: ${clientLabel(client)}`),
        dim(` (${details.filter(Boolean).join('; ')})`),
      ];
    });
  const waiting = entries.filter(isUntouched).map((entry) => clientLabel(entry.client));
  return waiting.length > 0 ? [...lines, marked(QUEUE_STATUSES.planned, `planned: ${waiting.join(', ')}`)] : lines;
}

function retestTable(due: readonly DueRetest[]): Block {
  const rows = due.map(({ skill, client, stale, verdict }, index) => ({
    group: due[index - 1]?.skill === skill ? undefined : [skill.name, dim(` from ${skill.source}`)],
    cells: [
      clientLabel(client.name),
      versionWords(client.version),
      staleWords(stale),
      verdict.status === 'in-queue' ? dim('none') : VERDICTS[verdict.status].label,
    ],
  }));
  return { kind: 'table', groupHeader: 'Skill', header: ['Client', 'Version', 'Why', 'Last verdict'], rows };
}
