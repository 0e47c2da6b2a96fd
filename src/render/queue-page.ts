import { valueOfCheck } from '../format/checks.js';
import { dayOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import type { Plan, PlannedCheck, PlannedTask } from '../format/types.js';
import { groupBy } from '../format/values.js';
import * as say from '../messages/en/results.js';
import { plural } from '../messages/en/words.js';
import { type DueRetest, type Publication, QUEUE_STATUSES, type QueueEntry } from '../results/index.js';
import type { Queue } from '../results/select.js';
import { LOOKS, QUEUE_LOOKS } from './looks.js';
import {
  type Block,
  code,
  dim,
  type Fact,
  facts,
  heading,
  type Line,
  marked,
  paragraph,
  section,
  skillTitle,
  verbatim,
} from './page.js';

const NOTHING_WAITS = 'No task is planned, and no result is due for a retest.';
export const EMPTY_QUEUE: Block[] = [paragraph([NOTHING_WAITS, ' Write a plan with ', code('skill-compat new'), '.'])];

export function queuePage({ queue, dueRetests }: Queue): Block[] {
  const byStatus = groupBy(queue, (entry) => entry.status);
  const statuses = QUEUE_STATUSES.map((status): Fact => {
    const count = byStatus.get(status)?.length;
    return [
      `${LOOKS[QUEUE_LOOKS[status]].symbol} ${count} ${status}`,
      Boolean(count) && dim(say.queueStatuses[status].meaning),
    ];
  });
  return [
    ...[...groupBy(queue, (entry) => entry.plan)].flatMap(([plan, entries]) => planBlocks(plan, entries)),
    ...section(1, 'Stale, and due for a retest', dueRetests.length > 0 ? [retestTable(dueRetests)] : []),
    ...section(1, 'Planned tasks × clients', facts(...statuses)),
  ];
}

function publicationWords(published: Publication | undefined): string {
  if (!published) return 'not committed yet';
  const { commit, date, shallow } = published;
  if (shallow) return `by ${dayOf(date)}; the clone is shallow, so run \`git fetch --unshallow\` for the commit`;
  return `${dayOf(date)} in commit ${commit.slice(0, 10)}`;
}

function planBlocks(plan: Plan, entries: readonly QueueEntry[]): Block[] {
  const open = entries.find((entry) => entry.status !== 'reported') ?? entries[0];
  return [
    heading(2, [plan.id, dim(`: ${plan.title}`)]),
    ...facts(
      ['Skill', `${plan.skill.name} from ${plan.skill.source}`],
      ['Published', publicationWords(entries[0]?.published)],
      ['Each task', `${plural(plan.repeats ?? 1, 'run')}${plan.baseline ? ', with a baseline without the skill' : ''}`],
      ['Permissions', plan.allow && say.permissions(plan.allow)],
      ['Beside', ...(plan.beside ?? []).map(say.besideSet)],
      ['Run it', code(`skill-compat run ${plan.id} --client ${open?.client}`)],
    ),
    ...[...groupBy(entries, (entry) => entry.task)].flatMap(([task, own]) => [
      heading(3, [
        task.id,
        dim(task.expect === 'ignore' ? ': the skill should stay out' : ': should select the skill'),
      ]),
      verbatim(task.text),
      ...fileBlocks(task),
      ...facts(['Checks', ...(task.checks ?? []).flatMap(checkLines)], ['Status', ...statusLines(own)]),
    ]),
  ];
}

/** A longer file would bury the tasks. The plan and the JSON have it. */
const MOST_FILE_CHARACTERS = 1000;

function fileBlocks({ files = {} }: PlannedTask): Block[] {
  return Object.entries(files).flatMap(([path, file]) => [
    ...facts(['Input file', [code(path), dim(` (${say.inputFile(file)})`)]]),
    ...(typeof file === 'string' && file.length <= MOST_FILE_CHARACTERS ? [verbatim(file.trimEnd())] : []),
  ]);
}

function checkLines(check: PlannedCheck, index: number): Line[] {
  if (typeof check === 'string') return [`${index + 1}. ${check}`];
  const value = valueOfCheck(check);
  return [
    `${index + 1}. ${check.text}`,
    [dim(`By machine: ${say.machineCheck(check)} `), ...(value ? [code(value)] : [])],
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
        say.stale(stale),
        ids.join(', ') + (reports.length > ids.length ? ` and ${reports.length - ids.length} more` : ''),
        blocked.length > 0 ? `blocked in ${plural(blocked.length, 'report')}` : '',
      ];
      return [
        marked(QUEUE_LOOKS[status], `${status}: ${clientLabel(client)}`),
        dim(` (${details.filter(Boolean).join('; ')})`),
      ];
    });
  const waiting = entries.filter(isUntouched).map((entry) => clientLabel(entry.client));
  return waiting.length > 0 ? [...lines, marked('planned', `planned: ${waiting.join(', ')}`)] : lines;
}

function retestTable(due: readonly DueRetest[]): Block {
  const rows = due.map(({ skill, client, stale, verdict }, index) => ({
    group: due[index - 1]?.skill === skill ? undefined : skillTitle(skill),
    cells: [
      clientLabel(client.name),
      say.version(client.version),
      say.stale(stale),
      verdict.status === 'in-queue' ? dim('none') : say.verdicts[verdict.status].label,
    ],
  }));
  return { kind: 'table', groupHeader: 'Skill', header: ['Client', 'Version', 'Why', 'Last verdict'], rows };
}
