import { clientNamed } from '../../clients/index.js';
import { checkTexts, valueOfCheck } from '../../format/checks.js';
import { dayOf } from '../../format/dates.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Plan, PlannedCheck, PlannedTask } from '../../format/types.js';
import { runFormLink } from '../../forms/links.js';
import { QUEUE_LOOKS } from '../../render/looks.js';
import type { QueueEntry } from '../../results/index.js';
import { ROUTES, taskAnchor } from '../routes.js';
import { ReportLinks, SkillLink } from './evidence.js';
import { currentSite, hrefTo, Link, messages } from './layout.js';
import { Mark } from './mark.js';
import { Copyable, Prose, Said } from './text.js';

export interface QueuedTask {
  plan: Plan;
  task: PlannedTask;
  /** One for each client. A withdrawn plan has none. */
  entries: readonly QueueEntry[];
}

export const canRun = (client: string): boolean => clientNamed(client)?.driver !== undefined;

export const runCommand = (plan: string, client: string): string => `skill-compat run ${plan} --client ${client}`;

export function Published({ plan }: { plan: Plan }) {
  const { publications, repository, say } = currentSite();
  const published = publications.get(plan.id);
  if (!published) return <>{say.queuePage.notCommitted}</>;
  const { date, commit, shallow } = published;
  return (
    <Prose links={[repository && `https://github.com/${repository}/commit/${commit}`]}>
      {say.queuePage.published(dayOf(date), commit.slice(0, 7), shallow)}
    </Prose>
  );
}

export function taskCard({ plan, task, entries }: QueuedTask, { onPlanPage = false } = {}) {
  const say = messages();
  const anchor = taskAnchor(task.id);
  const onItsPlan = `${ROUTES.plan(plan.id)}#${anchor}`;
  const files = Object.entries(task.files ?? {});
  return (
    <article class="card task" id={onPlanPage ? anchor : undefined}>
      <div>
        <h2>
          {!onPlanPage && [<SkillLink skill={plan.skill} />, ' · ']}
          {task.id}
        </h2>
        <p class="quiet">
          {say.vocabulary.expect[task.expect ?? 'select'].meaning} {say.permissions(plan.allow)}
        </p>
        <Copyable text={task.text} what={say.queuePage.task(task.id)} prose />
        {files.length > 0 && <h3>{say.queuePage.files}</h3>}
        {files.map(([path, file]) => (
          <>
            <p>
              {onPlanPage ? <code>{path}</code> : <Link to={onItsPlan}>{path}</Link>}{' '}
              <small>{say.inputFile(file)}</small>
            </p>
            {onPlanPage && typeof file === 'string' && <Copyable text={file} what={say.queuePage.file(path)} />}
          </>
        ))}
        {task.checks?.[0] && (
          <>
            <h3>{say.queuePage.checks}</h3>
            <ul>{task.checks.map(checkItem)}</ul>
          </>
        )}
        {!onPlanPage && (
          <p class="quiet">
            <Link to={onItsPlan}>
              <Said>{plan.title}</Said>
            </Link>{' '}
            · <Published plan={plan} />
          </p>
        )}
      </div>
      {entries.length > 0 && <Clients plan={plan} task={task} entries={entries} />}
    </article>
  );
}

function checkItem(check: PlannedCheck) {
  const say = messages();
  const value = typeof check === 'string' ? undefined : valueOfCheck(check);
  return (
    <li>
      <Said>{typeof check === 'string' ? check : check.text}</Said>
      {typeof check !== 'string' && (
        <small>
          {say.queuePage.byMachine(say.machineCheck(check))} {value && <code>{value}</code>}
        </small>
      )}
    </li>
  );
}

/** One command and one form are enough. The script gives them the client that the reader picks. */
function Clients({ plan, task, entries }: QueuedTask) {
  const { repository, say } = currentSite();
  const driven = entries.filter(({ client }) => canRun(client));
  const byHand = entries.map(({ client }) => client).filter((client) => !canRun(client));
  const waiting = entries.filter(({ status, blocked }) => status === 'planned' && blocked.length === 0);
  const begun = entries.filter((entry) => !waiting.includes(entry));
  const next = driven.find(({ status }) => status !== 'reported') ?? driven[0];
  const prefill = {
    skill: plan.skill,
    taskText: task.text,
    plan: `${plan.id}#${task.id}`,
    checks: checkTexts(task),
    files: Object.keys(task.files ?? {}),
  };
  return (
    <div>
      {begun.length > 0 && <ul class="marks statuses">{begun.map(statusItem)}</ul>}
      {waiting.length > 0 && (
        <div data-client={waiting.map(({ client }) => client).join(' ')}>
          <Mark look={QUEUE_LOOKS.planned}>{say.queuePage.waiting}</Mark>
          <p class="chips">
            {waiting.map((entry) => (
              <a
                href={hrefTo(builderRoute(entry))}
                data-client={entry.client}
                aria-label={`${say.queuePage.reportIt}: ${clientLabel(entry.client)}`}
              >
                {clientLabel(entry.client)}
              </a>
            ))}
          </p>
        </div>
      )}
      {next && (
        <div data-client={driven.map(({ client }) => client).join(' ')} data-takes-client={next.client}>
          <Copyable text={runCommand(plan.id, next.client)} what={say.queuePage.command} />
        </div>
      )}
      {byHand.length > 0 && (
        <p class="quiet" data-client={byHand.join(' ')}>
          {say.queuePage.byHand(say.allOf(byHand.map(clientLabel)))}
        </p>
      )}
      {repository && (
        <a href={runFormLink(repository, prefill)} data-takes-client>
          {say.queuePage.issueForm}
        </a>
      )}
    </div>
  );
}

function builderRoute({ plan, task, client, status, reports }: QueueEntry): string {
  const repeated = status === 'retest' && reports.at(-1);
  const known = { client, task: `${plan.id}#${task.id}`, ...(repeated && { follows: repeated.id }) };
  return `${ROUTES.builder}?${new URLSearchParams(known)}`;
}

function statusItem(entry: QueueEntry) {
  const say = messages();
  const { client, status, reports, blocked } = entry;
  return (
    <li data-client={client}>
      <b>{clientLabel(client)}</b>
      <span>
        <Mark look={QUEUE_LOOKS[status]}>{say.queueStatuses[status].label}</Mark>{' '}
        <ReportLinks ids={reports.map(({ id }) => id)} />{' '}
        {blocked.length > 0 && (
          <Mark look="blocked">
            {say.states.blocked.label} <ReportLinks ids={blocked.map(({ id }) => id)} />
          </Mark>
        )}
      </span>
      <Link to={builderRoute(entry)}>{say.queuePage.reportIt}</Link>
    </li>
  );
}
