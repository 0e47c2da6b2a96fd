import { checkTexts } from '../format/checks.js';
import { namingOf } from '../format/naming.js';
import type { Plan, PlannedTask, Run, RunBlock, Task } from '../format/types.js';
import type { Answers } from './answers.js';
import { readChecks } from './read-checks.js';

export function readBlock(answers: Answers): RunBlock | undefined {
  const stage = answers.choice('block-stage', 'blockStage');
  const kind = answers.choice('block-kind', 'blockKind');
  if (stage) return { stage, kind: kind ?? 'unknown', message: answers.needed('block-message') };
  const detail = kind ? 'block-kind' : answers.text('block-message') && 'block-message';
  if (detail) answers.remark('block-stage', { code: 'block-without-stage', question: detail });
  return undefined;
}

/** The run, unless the answers describe only an install, or a test that was stopped before any task. */
export function readRun(answers: Answers, block: RunBlock | undefined, plans: readonly Plan[]): Run | undefined {
  const selected = answers.choice('selection', 'selection');
  const status = answers.choice('outcome', 'outcome');
  const reference = answers.text('plan')?.toLowerCase();
  const [planned] = plans.flatMap(({ id, skill, tasks }) =>
    tasks.filter((task) => `${id}#${task.id}` === reference).map((task) => ({ ...task, skill: skill.name })),
  );
  const checks = readChecks(answers, planned?.checks && checkTexts(planned));
  if (checks && !status) answers.remark('outcome', { code: 'checks-without-status' });
  if (!(selected || status || reference || answers.text('task') || block?.stage === 'mid-run')) return undefined;

  return {
    task: readTask(answers, reference, planned),
    block,
    selection: selected && { status: selected, evidence: answers.needed('selection-evidence') },
    outcome: status && { status, summary: answers.needed('outcome-summary'), checks },
  };
}

function readTask(answers: Answers, plan: string | undefined, planned?: PlannedTask & { skill: string }): Task {
  const typed = answers.needed('task', planned?.text);
  // GitHub may trim an answer and change its line ends, which must not make it another task.
  const asPlanned = planned?.text.replace(/\r\n?/g, '\n').trim() === typed.trim() ? planned : undefined;
  const fidelity = answers.choice('fidelity', 'fidelity') ?? (asPlanned && 'verbatim');
  if (!fidelity) answers.remark('fidelity', { code: 'no-answer', question: 'fidelity' });
  const naming = answers.choice('naming', 'naming') ?? (asPlanned && namingOf(asPlanned.skill, asPlanned.text));
  if (!naming) answers.remark('naming', { code: 'no-naming' }, 'warning');
  // A link cannot pre-fill a dropdown.
  const expect = answers.choice('expect', 'expect') ?? planned?.expect;
  return {
    text: asPlanned?.text ?? typed,
    fidelity: fidelity ?? 'summary-only',
    naming: naming ?? 'unknown',
    expect: expect === 'ignore' ? expect : undefined,
    laterTurn: answers.isTicked('circumstances', 'later-turn') || undefined,
    context: answers.text('context'),
    plan,
  };
}
