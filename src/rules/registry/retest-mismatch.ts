import { compareDates } from '../../format/dates.js';
import { skillKey } from '../../format/layout.js';
import type { Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import type { ReportEntry, Violation } from '../rule.js';
import type { RegistryContext, RegistryRule } from './context.js';
import { areSameTexts, textsMissingFrom } from './same-texts.js';

export const retestMismatch: RegistryRule = {
  id: 'retest-mismatch',
  *check(registry) {
    const retests = registry.standingReports.filter((entry) => entry.value.follows);
    const loops = findLoops(retests, registry);
    const reported = new Set<ReportEntry[]>();
    for (const entry of retests) {
      const loop = loops.get(entry);
      const earlier = followedBy(entry, registry);
      if (!earlier || (loop && reported.has(loop))) continue;
      if (loop) reported.add(loop);
      const violation = loop ? looping : mismatchOf(entry.value, earlier.value);
      if (violation) yield { file: entry.file, ...violation };
    }
  },
};

const followedBy = ({ value }: ReportEntry, registry: RegistryContext) =>
  value.follows && registry.report(value.follows.report);

/** Each report that is part of a loop, with that loop. No link is walked twice. */
function findLoops(retests: readonly ReportEntry[], registry: RegistryContext): Map<ReportEntry, ReportEntry[]> {
  const loops = new Map<ReportEntry, ReportEntry[]>();
  const walked = new Set<ReportEntry>();
  for (const start of retests) {
    const chain: ReportEntry[] = [];
    let entry: ReportEntry | undefined = start;
    for (; entry && !walked.has(entry); entry = followedBy(entry, registry)) {
      walked.add(entry);
      chain.push(entry);
    }
    const loop = entry && chain.includes(entry) ? chain.slice(chain.indexOf(entry)) : [];
    for (const member of loop) loops.set(member, loop);
  }
  return loops;
}

const wrongReport = (message: string, remedy: string): Violation => ({ pointer: '/follows/report', message, remedy });
const wrongRelation = (message: string, remedy: string): Violation => ({ pointer: '/follows/as', message, remedy });

const looping = wrongReport(
  'The `follows` links lead back to this report.',
  'Delete `follows` from the report that was tested first.',
);

/** Why `retest` cannot follow `earlier` in the way that it says. */
export function mismatchOf(retest: Report, earlier: Report): Violation | undefined {
  if (skillKey(retest.skill) !== skillKey(earlier.skill)) {
    return wrongReport(
      `"${earlier.id}" is a report on another skill.`,
      'Follow a report with the same skill name and source, or delete `follows`.',
    );
  }
  if (compareDates(earlier.testedAt, retest.testedAt) > 0) {
    return wrongReport(
      `"${earlier.id}" was tested later than this report, on ${earlier.testedAt}.`,
      'Check the date. Only the later of two reports has `follows`.',
    );
  }
  const relation = retest.follows?.as;
  if (relation === 'narrowed') {
    if (!retest.runs?.length || !areSameTexts(tasksWithContext(retest), tasksWithContext(earlier))) return undefined;
    return wrongRelation(
      `The retest is "narrowed", but has just the same tasks as "${earlier.id}".`,
      'Use "repeat", or "after-fix" if something was changed.',
    );
  }
  const [tasks, earlierTasks] = [verbatimTasks(retest), verbatimTasks(earlier)];
  if (tasks.length > 0 && earlierTasks.length > 0 && textsMissingFrom(earlierTasks, tasks).length === tasks.length) {
    return wrongRelation(
      `The retest is "${relation}", but shares no verbatim task with "${earlier.id}".`,
      'Use "narrowed" for a smaller task, or delete `follows` for a different one.',
    );
  }
  if (relation === 'after-fix' && retest.skill.digest && setUpOf(retest) === setUpOf(earlier)) {
    return wrongRelation(
      `The retest is "after-fix", but has the same digest, client and install as "${earlier.id}".`,
      'Record what was changed, or use "repeat".',
    );
  }
  return undefined;
}

const verbatimTasks = ({ runs = [] }: Report) =>
  runs.filter((run) => run.task.fidelity === 'verbatim').map((run) => run.task.text);
const tasksWithContext = ({ runs = [] }: Report) => runs.map(({ task }) => `${task.text}\0${task.context ?? ''}`);
const setUpOf = ({ skill, client, installer, install }: Report) =>
  canonical([skill.digest, client, installer, install]);
