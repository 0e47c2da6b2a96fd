import type { Plan } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { proposeTaskLink, runFormLink } from '../../forms/links.js';
import * as say from '../../messages/en/results.js';
import { plural } from '../../messages/en/words.js';
import { QUEUE_LOOKS } from '../../render/looks.js';
import type { DueRetest, QueueStatus } from '../../results/index.js';
import { clientFilter, ReportLinks, SkillLink, StaleMark, VerdictMark } from '../components/evidence.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import { Mark } from '../components/mark.js';
import { Published, type QueuedTask, TaskCard } from '../components/task.js';
import { Said } from '../components/text.js';
import { rowData, tag } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { builderFor, ROUTES } from '../routes.js';
import { fileUrl, type Site } from '../site.js';

export function queueFiles(site: Site): SiteFile[] {
  const { derived, repository } = site;
  const byTask = groupBy(derived.queue, (entry) => entry.task);
  const tasksOf = (plan: Plan) => plan.tasks.map((task) => ({ plan, task, entries: byTask.get(task) ?? [] }));
  const tasks = derived.skills.flatMap((skill) => skill.plans.flatMap(tasksOf));
  const { dueRetests } = derived;
  const items: (QueuedTask | DueRetest)[] = [...tasks, ...dueRetests];
  const statuses = Object.entries(say.queueStatuses);
  const queue = listingFiles(site, {
    route: ROUTES.queue,
    noun: 'task',
    items,
    searchHint: 'A skill, a plan or words of a task',
    filters: [
      clientFilter(site.clients),
      {
        name: 'status',
        label: 'Status',
        any: 'Any status',
        options: statuses.map(([status, { label }]) => [status, label]),
      },
    ],
    row: (item) => ('task' in item ? <TaskCard {...item} /> : <RetestCard retest={item} />),
    frame: (rows) => <div {...rows} />,
    page: (listing) => (
      <Page title="Queue" description="The tasks that are waiting to be tested." section={ROUTES.queue}>
        <h1>What should I test?</h1>
        <p class="lead">
          Install the skill, send a task word for word as a first message, and report what happened. The command does
          that for a whole plan. Tasks and checks are published before they are run, and none is a result.{' '}
          {dueRetests.length > 0 && (
            <a href="index.html?status=retest">{plural(dueRetests.length, 'stale result')} to retest</a>
          )}
        </p>
        <ul class="key" aria-label="Key">
          {statuses.map(([status, { label, meaning }]) => (
            <li>
              <Mark look={QUEUE_LOOKS[status as QueueStatus]}>
                <strong>{label}.</strong> {meaning}
              </Mark>
            </li>
          ))}
        </ul>
        {items.length > 0 ? (
          listing
        ) : (
          <p class="notice">
            Nothing is waiting. <code>skill-compat new</code> writes a plan.
          </p>
        )}
        <p class="actions">
          {repository && (
            <a class="button" href={proposeTaskLink(repository)}>
              Propose a task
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

function RetestCard({ retest: { skill, client, stale, verdict, reports } }: { retest: DueRetest }) {
  const { repository } = currentSite();
  return (
    <article
      class="card task"
      {...rowData([skill.name, skill.source], [[tag('client', client.name), tag('status', 'retest')]])}
    >
      <div>
        <h2>
          <SkillLink skill={skill} />: retest <Said>{say.client(client)}</Said>
        </h2>
        <p>
          <StaleMark reasons={stale} />
        </p>
        {verdict.status !== 'in-queue' && <VerdictMark verdict={verdict} inFull />}
      </div>
      <div>
        <p>
          Repeat on the current version: <ReportLinks ids={reports} />
        </p>
        <p class="actions">
          <Link to={builderFor(skill, { client: client.name })}>Report it</Link>
          {repository && <a href={runFormLink(repository, { skill, client: client.name })}>Issue form</a>}
        </p>
      </div>
    </article>
  );
}

function PlanPage({ plan, tasks }: { plan: Plan; tasks: QueuedTask[] }) {
  const site = currentSite();
  const file = fileUrl(site, plan);
  return (
    <Page title={plan.title} description={`Planned tasks for ${plan.skill.name}.`} section={ROUTES.queue}>
      <p class="eyebrow">
        Plan for {site.derived.skill(plan.skill) ? <SkillLink skill={plan.skill} /> : <Said>{plan.skill.name}</Said>}
      </p>
      <h1>
        <Said>{plan.title}</Said>
      </h1>
      <p class="lead">
        <Published plan={plan} />. It asks for {plural(plan.repeats ?? 1, 'run')} of each task
        {plan.baseline && ', and for a baseline without the skill'}. A plan holds no result.{' '}
        {file && <a href={file}>The file</a>}
      </p>
      {plan.withdrawn && (
        <p class="notice">
          <strong>Withdrawn:</strong> <Said>{plan.withdrawn.reason}</Said>
        </p>
      )}
      {tasks.map((task) => (
        <TaskCard {...task} onPlanPage />
      ))}
    </Page>
  );
}
