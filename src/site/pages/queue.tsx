import type { Plan } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { proposeTaskLink, runFormLink } from '../../forms/links.js';
import { QUEUE_LOOKS } from '../../render/looks.js';
import { type DueRetest, QUEUE_STATUSES } from '../../results/index.js';
import { ReportLinks, SkillLink, StaleMark, VerdictSentence } from '../components/evidence.js';
import { clientFilter, labelsOf } from '../components/filters.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import { Mark } from '../components/mark.js';
import { Published, type QueuedTask, taskCard } from '../components/task.js';
import { Prose, Said } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { builderFor, ROUTES } from '../routes.js';
import { fileUrl, type Site } from '../site.js';

export function queueFiles(site: Site): SiteFile[] {
  const { derived, repository, say } = site;
  const words = say.queuePage;
  const byTask = groupBy(derived.queue, (entry) => entry.task);
  const tasksOf = (plan: Plan) => plan.tasks.map((task) => ({ plan, task, entries: byTask.get(task) ?? [] }));
  const tasks = derived.skills.flatMap((skill) => skill.plans.flatMap(tasksOf));
  const { dueRetests } = derived;
  const items: (QueuedTask | DueRetest)[] = [...tasks, ...dueRetests];
  const queue = listingFiles(site, {
    route: ROUTES.queue,
    noun: 'task',
    items,
    searchHint: words.searchHint,
    filters: [clientFilter(site.clients), { name: 'status', options: labelsOf(say.queueStatuses) }],
    find: (item) =>
      'task' in item
        ? {
            skill: derived.skill(item.plan.skill),
            texts: [item.plan.id, item.plan.title, item.task.id, item.task.text],
            facets: item.entries.map(({ client, status }) => ({ client, status })),
          }
        : { skill: derived.skill(item.skill), facets: [{ client: item.client.name, status: 'retest' }] },
    row: (item) => ('task' in item ? taskCard(item) : retestCard(item)),
    frame: (rows) => <div {...rows} />,
    page: (listing) => (
      <Page title={say.frame.queue} description={words.description} section={ROUTES.queue}>
        <h1>{words.title}</h1>
        <p class="lead">
          {words.lead} {dueRetests.length > 0 && <a href="index.html?status=retest">{words.due(dueRetests.length)}</a>}
        </p>
        <ul class="key" aria-label={say.lists.key}>
          {QUEUE_STATUSES.map((status) => (
            <li>
              <Mark look={QUEUE_LOOKS[status]}>
                <strong>{say.queueStatuses[status].label}</strong> · {say.queueStatuses[status].meaning}
              </Mark>
            </li>
          ))}
        </ul>
        {items.length > 0 ? (
          listing
        ) : (
          <p class="notice">
            <Prose>{words.empty}</Prose>
          </p>
        )}
        <p class="actions">
          {repository && (
            <a class="button" href={proposeTaskLink(repository)}>
              {words.propose}
            </a>
          )}
          <Link to={ROUTES.queueJson} class="button">
            JSON
          </Link>
        </p>
      </Page>
    ),
  });
  const plans = site.registry.plans.map((plan) =>
    pageFile(site, ROUTES.plan(plan.id), () => <PlanPage plan={plan} tasks={tasksOf(plan)} />),
  );
  return [...plans, ...queue];
}

function retestCard({ skill, client, stale, verdict, reports }: DueRetest) {
  const { repository, reportsById, say } = currentSite();
  const words = say.queuePage;
  const follows = reports.findLast((id) => reportsById.get(id)?.runs?.length) ?? reports.at(-1) ?? '';
  return (
    <article class="card">
      <h2>
        <SkillLink skill={skill} /> · {words.retest(say.client(client))}
      </h2>
      {verdict.status === 'in-queue' ? <StaleMark reasons={stale} /> : <VerdictSentence verdict={verdict} />}
      <p>
        {words.repeat}
        <ReportLinks ids={reports} /> ·{' '}
        <Link to={builderFor(skill, { client: client.name, follows })}>{words.reportIt}</Link>
        {repository && [' · ', <a href={runFormLink(repository, { skill, client: client.name })}>{words.issueForm}</a>]}
      </p>
    </article>
  );
}

function PlanPage({ plan, tasks }: { plan: Plan; tasks: QueuedTask[] }) {
  const site = currentSite();
  const { queuePage: words, besideSet, allOf } = site.say;
  const file = fileUrl(site, plan);
  return (
    <Page title={plan.title} description={words.planDescription(plan.skill.name)} section={ROUTES.queue}>
      <p class="eyebrow">
        {words.planFor}{' '}
        {site.derived.skill(plan.skill) ? <SkillLink skill={plan.skill} /> : <Said>{plan.skill.name}</Said>}
      </p>
      <h1>
        <Said>{plan.title}</Said>
      </h1>
      <p class="lead">
        <Published plan={plan} /> {words.asks(plan.repeats ?? 1, Boolean(plan.baseline))}{' '}
        {plan.beside?.[0] && <Said>{words.beside(allOf(plan.beside.map(besideSet)))}</Said>}{' '}
        {file && <a href={file}>{words.planFile}</a>}
      </p>
      {plan.withdrawn && (
        <p class="notice">
          <strong>{words.withdrawn}</strong>
          <Said>{plan.withdrawn.reason}</Said>
        </p>
      )}
      {tasks.map((task) => taskCard(task, { onPlanPage: true }))}
    </Page>
  );
}
