import type { ComponentChildren } from 'preact';
import type { Run } from '../../format/types.js';
import { termOf } from '../../format/vocabulary.js';
import { COUNTS, numberWords, type Observation, statusWords } from '../../results/index.js';
import { ROUTES, taskAnchor } from '../routes.js';
import { capitalised, lookOf } from './evidence.js';
import { currentSite, Link } from './layout.js';
import { Mark } from './mark.js';
import { permissionWords } from './task.js';
import { Copyable, Facts, Said } from './text.js';

/** One observation in plain words, with what the tester said of it. */
export function Seen({ seen, children }: { seen: Observation; children?: ComponentChildren }) {
  const look = lookOf(seen);
  const isLesser = look === 'weak';
  const isNarrower = seen.narrowed && look === 'passed';
  return (
    <>
      <Mark look={isNarrower ? 'narrowed' : look}>
        <strong>{capitalised(statusWords(seen.count, seen.status))}</strong>
        {isNarrower && ', on a narrower task only'}
      </Mark>{' '}
      {isLesser && <small>{`${COUNTS[seen.count].label}. ${COUNTS[seen.count].meaning}`}</small>}
      {children}
    </>
  );
}

export function Quote({ text }: { text: string | undefined }) {
  return text ? (
    <p>
      <Said>{text}</Said>
    </p>
  ) : null;
}

export const NOT_OBSERVED = <Mark look="untested">Not observed</Mark>;

interface RunProps {
  run: Run;
  number: number;
  /** What the counting rules take from this run. */
  seen: readonly Observation[];
}

export function RunCard({ run, number, seen }: RunProps) {
  const { task, block, selection, outcome, usage } = run;
  const [blocked, selected, ended] = [
    seen.find(({ count }) => count === 'blocked'),
    seen.find(({ status }) => status === selection?.status),
    seen.find(({ status }) => status === outcome?.status),
  ];
  const conditions = [
    termOf('fidelity', task.fidelity).meaning,
    termOf('naming', task.naming).meaning,
    task.expect === 'ignore' && termOf('expect', 'ignore').meaning,
    task.laterTurn && 'It was not the first message.',
    task.allow && `${permissionWords(task.allow)}.`,
  ];
  return (
    <section class="card" id={`run-${number}`}>
      <h3>
        Run {number}
        {run.baseline && ': baseline, with the skill not installed'}
      </h3>
      {task.fidelity === 'verbatim' ? (
        <Copyable text={task.text} what={`the task of run ${number}`} prose />
      ) : (
        <p class="notice">
          <strong>Summary:</strong> <Said>{task.text}</Said>
        </p>
      )}
      <p class="quiet">{conditions.filter(Boolean).join(' ')}</p>
      <Facts
        facts={{
          Context: task.context,
          'Planned task': task.plan && <PlannedTaskLink cited={task.plan} />,
          Blocked: block && (
            <>
              {blocked ? <Seen seen={blocked} /> : <Mark look="blocked">{termOf('blockKind', block.kind).label}</Mark>}
              <small>{termOf('blockStage', block.stage).meaning} A block says nothing of the skill.</small>
              <Quote text={block.message} />
            </>
          ),
          Selection:
            !run.baseline &&
            (selected ? (
              <Seen seen={selected}>
                <Quote text={selection?.evidence} />
              </Seen>
            ) : (
              NOT_OBSERVED
            )),
          Outcome: outcome ? (
            <>
              {ended ? <Seen seen={ended} /> : <Mark look="neutral">{termOf('outcome', outcome.status).label}</Mark>}
              <Quote text={outcome.summary} />
            </>
          ) : (
            NOT_OBSERVED
          ),
          Checks: Boolean(outcome?.checks?.length) && (
            <ul class="marks">
              {outcome?.checks?.map(({ text, met }) => (
                <li>
                  <Mark look={met ? 'passed' : 'failed'}>
                    {met ? 'Met' : 'Not met'}: <Said>{text}</Said>
                  </Mark>
                </li>
              ))}
            </ul>
          ),
          Usage: usage && usageWords(usage),
        }}
      />
    </section>
  );
}

function usageWords({ seconds, tokens, turns, toolCalls }: NonNullable<Run['usage']>): string {
  return Object.entries({ second: seconds, token: tokens, turn: turns, 'tool call': toolCalls })
    .flatMap(([unit, amount]) =>
      amount === undefined ? [] : `${numberWords(amount)} ${unit}${amount === 1 ? '' : 's'}`,
    )
    .join(', ');
}

function PlannedTaskLink({ cited }: { cited: string }) {
  const [planId = '', taskId = ''] = cited.split('#');
  const exists = currentSite()
    .plansById.get(planId)
    ?.tasks.some(({ id }) => id === taskId);
  return exists ? <Link to={`${ROUTES.plan(planId)}#${taskAnchor(taskId)}`}>{cited}</Link> : <span>{cited}</span>;
}
