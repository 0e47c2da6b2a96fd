import { checkTexts } from '../../format/checks.js';
import { mentionOf, namingOf } from '../../format/naming.js';
import type { Plan, Run, RunBlock, Selection, Task } from '../../format/types.js';
import { failureThatIsABlock } from '../../rules/file/blocks.js';
import { askOutcome } from '../outcome-questions.js';
import { askList, choicesOf, chooseOrSkip, confirm, type Respondent } from '../questions.js';
import { readRealText } from './readers.js';

export interface Subject {
  task: Task;
  /** What to judge the answer by. If there is no list yet, the person is asked for one. */
  checks?: readonly string[];
}

export function plannedTask(plan: Plan, id: string): Subject {
  const { text = '', expect, checks = [] } = plan.tasks.find((task) => task.id === id) ?? {};
  const naming = namingOf(plan.skill.name, text);
  return {
    task: { text, fidelity: 'verbatim', naming, expect, plan: `${plan.id}#${id}` },
    checks: checkTexts({ checks }),
  };
}

const SENDINGS = [
  { value: 'first', label: "Yes, as the conversation's first message" },
  { value: 'later', label: 'Yes, later in a conversation' },
  { value: 'summary', label: 'No, it is a summary' },
] as const;

export async function askTask(ask: Respondent, id: string, skillName: string): Promise<Subject> {
  const text = await ask.text({ id: `${id}.text`, message: 'The task that you sent', read: readRealText });
  const sent = await ask.choose({ id: `${id}.sent`, message: 'Is that word for word?', choices: SENDINGS });
  const mention = sent === 'summary' ? undefined : mentionOf(skillName, text);
  const choices = choicesOf('naming', (each) => !mention || each === 'named' || each === 'hinted');
  const naming = await ask.choose({
    id: `${id}.naming`,
    message: 'Did it point at the skill?',
    choices,
    initial: mention && 'named',
  });
  const expect = await ask.choose({
    id: `${id}.expect`,
    message: 'For this task the skill…',
    choices: choicesOf('expect'),
  });
  const fidelity = sent === 'summary' ? 'summary-only' : 'verbatim';
  return {
    task: {
      text,
      fidelity,
      naming,
      expect: expect === 'ignore' ? expect : undefined,
      laterTurn: sent === 'later' || undefined,
    },
  };
}

export async function askRun(ask: Respondent, id: string, subject: Subject & { baseline: boolean }): Promise<Run> {
  const { task, baseline } = subject;
  const run: Run = { task, baseline: baseline || undefined };
  const wasBlocked = await confirm(
    ask,
    `${id}.blocked`,
    'Did a usage limit, sign-in, an outage or your machine end the run?',
    'no',
  );
  if (wasBlocked) run.block = await askBlock(ask, id);
  if (!baseline && run.block?.stage !== 'before-start') run.selection = await askSelection(ask, id, wasBlocked);
  // Where the skill should stay out, whether it did is the whole result.
  if (wasBlocked || (task.expect === 'ignore' && run.selection)) return run;
  if (!run.selection || (await confirm(ask, `${id}.judged`, 'Did you judge the answer?', 'yes'))) {
    const message = 'Something that you checked in the answer (Enter for none)';
    const first = { id: `${id}.check`, message, optional: true, read: readRealText };
    const checks = subject.checks ?? (await askList(ask, first, 'Another check'));
    run.outcome = await askOutcome(ask, { id, name: 'The answer', checks });
  }

  const doubt =
    "That reads like a usage limit, a sign-in error or an outage, which is not the skill's failure. Is that what ended the run?";
  if (!failureThatIsABlock(run) || !(await confirm(ask, `${id}.blocked-after-all`, doubt, 'yes'))) return run;
  const isFailure = failureThatIsABlock(run)?.pointer === '/outcome';
  const block = await askBlock(ask, id, isFailure ? run.outcome?.summary : run.selection?.evidence);
  const keepsSelection = block.stage === 'mid-run' && run.selection?.status !== 'not-selected';
  return { ...run, block, selection: keepsSelection ? run.selection : undefined, outcome: undefined };
}

async function askBlock(ask: Respondent, id: string, initial?: string): Promise<RunBlock> {
  return {
    kind: await ask.choose({ id: `${id}.block`, message: 'What stopped it?', choices: choicesOf('blockKind') }),
    stage: await ask.choose({ id: `${id}.stage`, message: 'When?', choices: choicesOf('blockStage') }),
    message: await ask.text({ id: `${id}.error`, message: 'The error, as the client showed it', initial }),
  };
}

async function askSelection(ask: Respondent, id: string, wasBlocked: boolean): Promise<Selection | undefined> {
  // A model that was stopped part-way might still have chosen the skill.
  const choices = choicesOf('selection', (each) => !wasBlocked || each !== 'not-selected');
  const status = await chooseOrSkip(
    ask,
    { id: `${id}.selection`, message: 'Did the client choose the skill?', choices },
    'I could not tell',
  );
  if (!status) return undefined;
  const message = "What showed that: a tool call, a file read, or the model's word?";
  return { status, evidence: await ask.text({ id: `${id}.evidence`, message, read: readRealText }) };
}
