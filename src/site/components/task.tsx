import { clientNamed } from '../../clients/index.js';
import { checkTexts } from '../../format/checks.js';
import { dayOf } from '../../format/dates.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Plan, PlannedTask } from '../../format/types.js';
import { termOf } from '../../format/vocabulary.js';
import { runFormLink } from '../../forms/links.js';
import * as say from '../../messages/en/results.js';
import { QUEUE_LOOKS } from '../../render/looks.js';
import type { QueueEntry } from '../../results/index.js';
import { rowData, tag } from '../listing.js';
import { builderFor, ROUTES, taskAnchor } from '../routes.js';
import { ReportLinks, SkillLink } from './evidence.js';
import { currentSite, Link } from './layout.js';
import { Mark } from './mark.js';
import { Copyable, Said, SaidList } from './text.js';

export interface QueuedTask {
  plan: Plan;
  task: PlannedTask;
  /** One for each client. A withdrawn plan has none. */
  entries: readonly QueueEntry[];
}

export const canRun = (client: string): boolean => clientNamed(client)?.driver !== undefined;

export const runCommand = (plan: string, client: string): string => `skill-compat run ${plan} --client ${client}`;

export function Published({ plan }: { plan: Plan }) {
  const { publications, repository } = currentSite();
  const published = publications.get(plan.id);
  if (!published) return <>Not committed yet</>;
  const commit = <code>{published.commit.slice(0, 7)}</code>;
  return (
    <>
      Published {published.shallow ? 'no later than' : 'on'} <time>{dayOf(published.date)}</time> in{' '}
      {repository ? <a href={`https://github.com/${repository}/commit/${published.commit}`}>{commit}</a> : commit}
    </>
  );
}

export function TaskCard({ plan, task, entries, onPlanPage }: QueuedTask & { onPlanPage?: boolean }) {
  const texts = [plan.skill.name, plan.skill.source, plan.id, plan.title, task.id, task.text];
  const facets = entries.map(({ client, status }) => [tag('client', client), tag('status', status)]);
  const anchor = taskAnchor(task.id);
  return (
    <article class="card task" {...(onPlanPage ? { id: anchor } : rowData(texts, facets))}>
      <div>
        <h2>
          {!onPlanPage && (
            <>
              <SkillLink skill={plan.skill} />
              {': '}
            </>
          )}
          {task.id}
        </h2>
        <p class="quiet">
          {termOf('expect', task.expect ?? 'select').meaning} {say.permissions(plan.allow)}
        </p>
        <Copyable text={task.text} what={`the task ${task.id}`} prose />
        {task.checks && task.checks.length > 0 && (
          <>
            <h3>Checks</h3>
            <SaidList items={checkTexts(task)} />
          </>
        )}
        {!onPlanPage && (
          <p class="quiet">
            <Link to={`${ROUTES.plan(plan.id)}#${anchor}`}>
              <Said>{plan.title}</Said>
            </Link>
            . <Published plan={plan} />.
          </p>
        )}
      </div>
      {entries.length > 0 && <Clients entries={entries} />}
    </article>
  );
}

function Clients({ entries }: { entries: readonly QueueEntry[] }) {
  const driven = entries.filter(({ client }) => canRun(client));
  const next = driven.find(({ status }) => status !== 'reported') ?? driven[0];
  return (
    <div>
      <ul class="marks statuses">
        {entries.map((entry) => (
          <Status entry={entry} />
        ))}
      </ul>
      {entries.map(({ plan, client }) => {
        // One command is enough until the reader has picked a client.
        const isSpare = next !== undefined && client !== next.client;
        return (
          <div data-client={client} data-only-filtered={isSpare || undefined} hidden={isSpare}>
            {canRun(client) ? (
              <Copyable text={runCommand(plan.id, client)} what="the command" />
            ) : (
              <p class="quiet">skill-compat cannot start {clientLabel(client)}, so send the task by hand.</p>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Status({ entry: { plan, task, client, status, reports, blocked } }: { entry: QueueEntry }) {
  const { repository } = currentSite();
  const cited = `${plan.id}#${task.id}`;
  const prefill = { skill: plan.skill, client, taskText: task.text, plan: cited, checks: checkTexts(task) };
  return (
    <li data-client={client}>
      <strong>{clientLabel(client)}</strong>
      <span>
        <Mark look={QUEUE_LOOKS[status]}>{say.queueStatuses[status].label}</Mark>{' '}
        <ReportLinks ids={reports.map(({ id }) => id)} />{' '}
        {blocked.length > 0 && (
          <Mark look="blocked">
            Blocked <ReportLinks ids={blocked.map(({ id }) => id)} />
          </Mark>
        )}
      </span>
      <span>
        <Link to={builderFor(plan.skill, { client, task: cited })}>Report it</Link>{' '}
        {repository && <a href={runFormLink(repository, prefill)}>Issue form</a>}
      </span>
    </li>
  );
}
