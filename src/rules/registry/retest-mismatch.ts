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
    const retests = registry.activeReports.filter((entry) => entry.value.follows);
    const loops = findLoops(retests, registry);
    const reported = new Set<ReportEntry[]>();
    for (const entry of retests) {
      const loop = loops.get(entry);
      const earlier = followedBy(entry, registry);
      if (!earlier || (loop && reported.has(loop))) continue;
      if (loop) reported.add(loop);
      const violation: Violation | undefined = loop
        ? { code: 'retest-loop', pointer: '/follows/report' }
        : mismatchOf(entry.value, earlier.value);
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

/** Why `retest` cannot follow `earlier` in the way that it says. */
export function mismatchOf(retest: Report, earlier: Report): Violation | undefined {
  const atReport = { pointer: '/follows/report', earlier: earlier.id };
  if (skillKey(retest.skill) !== skillKey(earlier.skill)) return { code: 'retest-of-other-skill', ...atReport };
  if (compareDates(earlier.testedAt, retest.testedAt) > 0)
    return { code: 'retest-before-original', ...atReport, testedAt: earlier.testedAt };

  const atRelation = { pointer: '/follows/as', earlier: earlier.id };
  const relation = retest.follows?.as ?? 'repeat';
  if (relation === 'narrowed') {
    const isSame = retest.runs?.length && areSameTexts(tasksWithContext(retest), tasksWithContext(earlier));
    return isSame ? { code: 'retest-not-narrowed', ...atRelation } : undefined;
  }
  const [tasks, earlierTasks] = [verbatimTasks(retest), verbatimTasks(earlier)];
  if (tasks.length > 0 && earlierTasks.length > 0 && textsMissingFrom(earlierTasks, tasks).length === tasks.length)
    return { code: 'retest-of-other-tasks', ...atRelation, relation };
  if (relation === 'after-fix' && retest.skill.digest && setUpOf(retest) === setUpOf(earlier))
    return { code: 'retest-without-fix', ...atRelation };
  return undefined;
}

const verbatimTasks = ({ runs = [] }: Report) =>
  runs.filter((run) => run.task.fidelity === 'verbatim').map((run) => run.task.text);
const tasksWithContext = ({ runs = [] }: Report) => runs.map(({ task }) => `${task.text}\0${task.context ?? ''}`);
const setUpOf = ({ skill, client, installer, install }: Report) =>
  canonical([skill.digest, client, installer, install]);
