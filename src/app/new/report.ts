import { localDay, readDate } from '../../format/dates.js';
import { KNOWN_CLIENTS } from '../../format/known-clients.js';
import { reportIdFor } from '../../format/layout.js';
import type { Registry } from '../../format/registry.js';
import type { Plan, PlannedTask, Report, Run } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { isExactVersion } from '../../format/versions.js';
import { DATE_FAULTS } from '../../messages/en/findings/schema.js';
import { plural } from '../../messages/en/words.js';
import { isEmptyLimit } from '../../rules/file/empty-limits.js';
import { isFutureDate } from '../../rules/file/set-up.js';
import type { Digests } from '../../skill/digest.js';
import { askList, choicesOf, chooseOrSkip, Refusal, type Respondent } from '../questions.js';
import { askSkill, readFact, readName, readRealText } from './readers.js';
import { askFollows } from './retest.js';
import { askRun, askTask, plannedTask } from './run.js';

export interface Start {
  plan?: Plan;
  task?: PlannedTask;
  /** The digests of the skill's folder, if the person named one. */
  digests?: Digests;
}

type Layers = Pick<Report, 'installer' | 'discovery' | 'install' | 'listing'>;

/** Each question offers only what the earlier answers leave possible, so no contradiction can be entered. */
export async function askReport(ask: Respondent, registry: Registry, start: Start, now: Date): Promise<Report> {
  const plan = start.plan ?? (await askWhichPlan(ask, registry.plans));
  const skill = { ...(plan?.skill ?? (await askSkill(ask, registry.config))), ...start.digests };
  const client = await askClient(ask);
  const testedAt = await ask.text({
    id: 'tested-at',
    message: 'The day of the test',
    initial: localDay(now),
    read: dateReader(now),
  });
  const extent = plan
    ? 'task'
    : await ask.choose({ id: 'extent', message: 'How far did the test get?', choices: EXTENTS });

  const content: Omit<Report, 'schemaVersion' | 'id' | 'limits'> = {
    testedAt,
    origin: { kind: 'manual' },
    skill,
    client,
  };
  if (extent === 'blocked') {
    const kind = await ask.choose({ id: 'block', message: 'What stopped it?', choices: choicesOf('blockKind') });
    content.block = { kind, message: await ask.text({ id: 'block.message', message: 'The error, as it was shown' }) };
  } else {
    Object.assign(content, await askLayers(ask, extent));
  }
  if (extent === 'task') {
    const model = await ask.text({
      id: 'model',
      message: "The model's id (Enter if unknown)",
      optional: true,
      read: readName,
    });
    content.client = { ...client, model: model || undefined };
    content.runs = await askRuns(ask, skill.name, { plan, task: start.task });
  }

  const limit = await ask.text({
    id: 'limit',
    message: 'What does this test not show?',
    initial: obviousLimit(content.runs ?? []),
    read: (typed) => (isEmptyLimit(typed) ? new Refusal('Every test has a limit. Name one.') : readRealText(typed)),
  });
  const report: Report = {
    schemaVersion: 1,
    id: reportIdFor(content, canonical(content)),
    ...content,
    limits: [limit],
  };
  return { ...report, follows: await askFollows(ask, report, registry.reports) };
}

const EXTENTS = [
  { value: 'task', label: 'I sent a task' },
  { value: 'install', label: 'I only installed the skill, or tried to' },
  { value: 'blocked', label: 'Something else stopped me first', hint: 'Sign-in, a quota, an outage or my machine.' },
] as const;

async function askWhichPlan(ask: Respondent, plans: readonly Plan[]): Promise<Plan | undefined> {
  const standing = plans.filter(({ withdrawn }) => !withdrawn);
  if (standing.length === 0) return undefined;
  const choices = standing.map(({ id, title }) => ({ value: `#${id}`, label: id, hint: title }));
  const own = { value: 'own', label: 'No, a test of my own' };
  const answer = await ask.choose({ id: 'plan', message: 'Did you run a planned task?', choices: [own, ...choices] });
  return standing.find(({ id }) => `#${id}` === answer);
}

async function askClient(ask: Respondent): Promise<Report['client']> {
  const choices = KNOWN_CLIENTS.map(({ name, label }) => ({ value: name as string, label }));
  const name =
    (await chooseOrSkip(ask, { id: 'client', message: 'Which client?', choices }, 'Another')) ??
    (await ask.text({
      id: 'client.name',
      message: "The client's name",
      example: 'windsurf',
      read: readFact('client'),
    }));
  const version = await ask.text({
    id: 'client-version',
    message: 'Its exact version, as --version prints it',
    example: '0.177.3',
    read: (typed) => (readName(typed) instanceof Refusal ? readName(typed) : readFact('clientVersion')(typed)),
  });
  return { name, version };
}

const dateReader = (now: Date) => (typed: string) => {
  const reading = readDate(typed);
  if ('problem' in reading) return new Refusal(`That ${DATE_FAULTS[reading.problem]}. Write it as YYYY-MM-DD.`);
  return isFutureDate(reading.date, now.getTime())
    ? new Refusal('That is in the future. A test that has not been run belongs in a plan.')
    : reading.date;
};

async function askLayers(ask: Respondent, extent: 'task' | 'install'): Promise<Layers> {
  const question = { id: 'method', message: 'How did you install the skill?', choices: choicesOf('installMethod') };
  let method = extent === 'task' ? await chooseOrSkip(ask, question, 'Leave that out') : await ask.choose(question);
  const layers: Layers = {};
  if (method === 'installer') {
    layers.installer = await ask.text({
      id: 'installer',
      message: 'The installer and its exact version',
      example: 'skills@1.5.22',
      read: readInstaller,
    });
    const status = await ask.choose({
      id: 'discovery',
      message: 'Did it find the skill?',
      choices: choicesOf('discovery'),
    });
    layers.discovery = { status };
    if (status === 'not-found') {
      const choices = choicesOf('installMethod', (each) => each !== 'installer');
      const instead = { id: 'method.instead', message: 'Did you install it another way?', choices };
      method = await chooseOrSkip(ask, instead, 'No');
    }
  }
  if (!method) return layers;

  // Files that never arrived leave nothing to send a task to.
  const choices = choicesOf('install', (each) => extent === 'install' || each !== 'missing');
  const status = await ask.choose({ id: 'install', message: 'Are the files there?', choices, initial: 'present' });
  layers.install = { status, method, extraSetup: status === 'missing' ? undefined : await askExtraSetup(ask) };
  if (extent === 'install' && status !== 'missing') {
    const listing = { id: 'listing', message: 'Does the client offer it to its model?', choices: choicesOf('listing') };
    const listed = await chooseOrSkip(ask, listing, 'I did not check');
    layers.listing = listed && { status: listed };
  }
  return layers;
}

function readInstaller(typed: string): string | Refusal {
  const name = readName(typed);
  if (name instanceof Refusal || (name.lastIndexOf('@') > 0 && isExactVersion(name.slice(name.lastIndexOf('@') + 1))))
    return name;
  return new Refusal('Give its name and exact version, such as skills@1.5.22.');
}

async function askExtraSetup(ask: Respondent): Promise<string[] | undefined> {
  const choices = [
    { value: 'enough', label: 'Yes' },
    { value: 'more', label: 'No, it took extra steps' },
  ];
  const question = { id: 'readme', message: "Were the skill's own instructions enough?", choices };
  const answer = await chooseOrSkip(ask, question, 'I did not follow them');
  if (answer !== 'more') return answer === undefined ? undefined : [];
  return askList(ask, { id: 'setup', message: 'An extra step', read: readRealText }, 'Another step');
}

async function askRuns(ask: Respondent, skillName: string, { plan, task: first }: Start): Promise<Run[]> {
  const runs: Run[] = [];
  const nextTask = async (id: string) => {
    if (!plan) return askTask(ask, id, skillName);
    const isRun = (each: PlannedTask) => runs.some(({ task }) => task.plan === `${plan.id}#${each.id}`);
    const choices = plan.tasks.map((each) => ({ value: each.id, label: each.id, hint: each.text }));
    const question = {
      id,
      message: 'Which task did you send, word for word?',
      choices,
      initial: plan.tasks.find((each) => !isRun(each))?.id,
    };
    const chosen = runs.length === 0 && first ? first.id : await ask.choose(question);
    return plannedTask(plan, chosen);
  };

  let subject = await nextTask('run-1.task');
  for (let baseline = false; ; ) {
    const id = `run-${runs.length + 1}`;
    const run = await askRun(ask, id, { ...subject, baseline });
    runs.push(run);
    // A baseline is compared by the same checks.
    subject = { ...subject, checks: run.outcome?.checks?.map(({ text }) => text) ?? subject.checks };
    const choices = NEXT_STEPS.filter(({ value }) => value !== 'baseline' || subject.task.expect !== 'ignore');
    const next = await ask.choose({ id: `${id}.next`, message: 'Was there another run?', choices });
    if (next === 'done') return runs;
    if (next === 'other') subject = await nextTask(`run-${runs.length + 1}.task`);
    baseline = next === 'baseline';
  }
}

const NEXT_STEPS = [
  { value: 'done', label: 'No' },
  { value: 'again', label: 'The same task again, with the skill' },
  { value: 'baseline', label: 'The same task without the skill', hint: 'A baseline.' },
  { value: 'other', label: 'Another task' },
] as const;

function obviousLimit(runs: readonly Run[]): string {
  if (runs.length === 0) return 'No task was sent.';
  return `Only ${plural(new Set(runs.map(({ task }) => task.text)).size, 'task')}, in ${plural(runs.length, 'run')}.`;
}
