import { localDay } from '../../../format/dates.js';
import type { Plan, Report } from '../../../format/types.js';
import { type Answers, checkAnswers, findPlanned, plannedAnswers } from './answers.js';
import { loadReport } from './earlier-reports.js';

/** What a link fills in. docs/site.md lists its parameters. */
export async function answersFromLink(link: URLSearchParams): Promise<Answers> {
  const { skill = '', source = '', client = '', task, follows = '' } = Object.fromEntries(link);
  const { plans } = window.registry;
  const planned = findPlanned(plans, task);
  const earlier = follows ? await loadReport(follows) : undefined;
  return {
    '/skill/name': skill || (earlier?.skill.name ?? ''),
    '/skill/source': source || (earlier?.skill.source ?? ''),
    '/client/name': client || (earlier?.client.name ?? ''),
    '/follows/report': follows,
    '/follows/as': follows && 'repeat',
    '/testedAt': localDay(new Date()),
    '/runs/0/task/text': '',
    ...(planned ? plannedAnswers(planned.plan, planned.task, 0) : earlier && retestAnswers(earlier, plans)),
  };
}

/** The task of an earlier report, to be run again: one that went wrong, or else the first. */
function retestAnswers({ runs = [] }: Report, plans: readonly Plan[]): Answers {
  const repeatable = runs.filter(({ task, baseline }) => task.fidelity === 'verbatim' && !baseline);
  const wentWrong = repeatable.find(
    ({ task, selection, outcome, block }) =>
      block ||
      (outcome && outcome.status !== 'complete') ||
      (selection && (selection.status === 'selected') === (task.expect === 'ignore')),
  );
  const { task, outcome } = wentWrong ?? repeatable[0] ?? {};
  if (!task) return {};
  const planned = findPlanned(plans, task.plan);
  if (planned && !planned.plan.withdrawn) return plannedAnswers(planned.plan, planned.task, 0);
  return {
    '/runs/0/task/text': task.text,
    '/runs/0/task/fidelity': task.fidelity,
    '/runs/0/task/naming': task.naming,
    '/runs/0/task/expect': task.expect ?? '',
    '/runs/0/task/context': task.context ?? '',
    ...checkAnswers(outcome?.checks?.map(({ text }) => text) ?? [], 0),
  };
}
