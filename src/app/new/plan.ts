import { PERMISSIONS } from '../../clients/client.js';
import { slugOf } from '../../format/layout.js';
import { LIMITS } from '../../format/limits.js';
import { mentionOf } from '../../format/naming.js';
import { sameWord, squash } from '../../format/spelling.js';
import type { Config, Permissions, Plan, PlannedTask, SkillIdentity } from '../../format/types.js';
import { remarkOf } from '../../forms/answers.js';
import { faultInShortCheck, permissionsFor, readShortCheck } from '../../forms/short-checks.js';
import { allOf } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { askList, choicesOf, confirm, Refusal, type Respondent } from '../questions.js';
import { askInputFiles } from './input-files.js';
import { askSkill, readRealText } from './readers.js';

/** The five prompts of a trigger battery. Each id names its task in the plan, too. */
export const BATTERY = [
  { id: 'example', expect: 'select', message: "The README's own example of a request" },
  { id: 'reworded', expect: 'select', message: 'The same intent, in other words' },
  { id: 'indirect', expect: 'select', message: "The same intent, with none of the description's keywords" },
  { id: 'near-miss-1', expect: 'ignore', message: 'A near miss: it sounds alike, but the skill should stay out' },
  { id: 'near-miss-2', expect: 'ignore', message: 'Another near miss' },
] as const;

export async function askBattery(ask: Respondent, config: Config, skillFolder?: string): Promise<Plan> {
  const skill = await askSkill(ask, config);
  const prompts: PlannedTask[] = [];
  for (const [index, { id, expect, message }] of BATTERY.entries()) {
    const text = await ask.text({
      id,
      message: `${index + 1} of ${BATTERY.length}. ${message}`,
      read: taskReader(skill, prompts),
    });
    prompts.push({ id, text, expect: expect === 'ignore' ? expect : undefined });
  }
  // The near misses get the files too, so that only its wording sets a prompt apart.
  const files = await askInputFiles(ask, 'file', skillFolder);
  // The three prompts have one intent, so one list of checks serves them all.
  const checks = await askChecks(ask, 'check');
  const tasks = prompts.map((task) => ({ ...task, files, checks: task.expect ? undefined : checks }));
  const title = `Trigger battery for ${skill.name}`;
  return {
    schemaVersion: 1,
    id: `${slugOf(skill.name)}-battery`,
    title,
    skill,
    ...(await askTerms(ask, tasks)),
    tasks,
  };
}

export async function askPlan(ask: Respondent, config: Config, skillFolder?: string): Promise<Plan> {
  const skill = await askSkill(ask, config);
  const title = await ask.text({ id: 'title', message: 'What the plan tests, in a few words', read: readRealText });
  const tasks: PlannedTask[] = [];
  do {
    const id = `task-${tasks.length + 1}`;
    const text = await ask.text({ id, message: 'The task, as it is to be sent', read: taskReader(skill, tasks) });
    const expect = await ask.choose({
      id: `${id}.expect`,
      message: 'For this task the skill…',
      choices: choicesOf('expect'),
    });
    const task = { id, text, files: await askInputFiles(ask, `${id}.file`, skillFolder) };
    tasks.push(expect === 'ignore' ? { ...task, expect } : { ...task, checks: await askChecks(ask, `${id}.check`) });
  } while (await confirm(ask, `task-${tasks.length}.more`, 'Add another task?', 'no'));
  const id = `${slugOf(skill.name)}-${/[a-z0-9]/i.test(title) ? slugOf(title).slice(0, 48) : 'tasks'}`;
  return { schemaVersion: 1, id, title, skill, ...(await askTerms(ask, tasks)), tasks };
}

function taskReader(skill: SkillIdentity, earlier: readonly PlannedTask[]) {
  return (typed: string) => {
    const text = readRealText(typed);
    if (text instanceof Refusal) return text;
    if (mentionOf(skill.name, text))
      return new Refusal('That names the skill. Word it as someone would who has never heard of it.');
    const isRepeat = earlier.some((task) => squash(task.text) === squash(text));
    return isRepeat ? new Refusal('The plan has that task already. Give another wording.') : text;
  };
}

const CHECK_QUESTION =
  'Something that anyone can see in a good answer (three to five are best; Enter for none). Give a sentence, or a check for the machine: "contains: CSV", "not matches in notes.md: v\\d+", "valid-json", "file-exists: notes.md", "tool-used: write" or "command: npm test"';

async function askChecks(ask: Respondent, id: string): Promise<PlannedTask['checks']> {
  const typed = await askList(ask, { id, message: CHECK_QUESTION, optional: true, read: readCheck }, 'Another check');
  return typed.length > 0 ? typed.map((each) => readShortCheck(each, en)) : undefined;
}

function readCheck(typed: string): string | Refusal {
  const text = readRealText(typed);
  const fault = typeof text === 'string' && faultInShortCheck(text, readShortCheck(text, en));
  if (!fault) return text;
  const { message, remedy } = remarkOf(en, fault);
  return new Refusal(`${message} ${remedy}`);
}

export async function askTerms(
  ask: Respondent,
  tasks: readonly Pick<PlannedTask, 'checks'>[],
): Promise<Pick<Plan, 'repeats' | 'baseline' | 'allow'>> {
  const baseline =
    tasks.some(({ checks }) => checks) &&
    (await confirm(ask, 'baseline', 'Also run the tasks without the skill? A verdict needs that.', 'yes'));
  // Every run of a plan has to fit into one report.
  const most = Math.max(1, Math.floor(LIMITS.runs / (tasks.length * 2)));
  const repeats = await ask.text({
    id: 'repeats',
    message: 'How many times should each task be run?',
    initial: '3',
    read(typed) {
      const count = Number(typed.normalize('NFKC'));
      return Number.isInteger(count) && count >= 1 && count <= most
        ? String(count)
        : new Refusal(`Give a whole number from 1 to ${most}.`);
    },
  });
  const needed = permissionsFor(tasks);
  const given = await ask.text({
    id: 'allow',
    initial: needed.join(','),
    message: `What the tasks need besides reading, out of ${PERMISSIONS.join(', ')} (${needed.length > 0 ? `the checks need ${allOf(needed)}` : 'Enter for nothing'})`,
    optional: true,
    read(typed) {
      const words = typed
        .split(/[\s,，、]+/)
        .filter(Boolean)
        .map((word) => sameWord(word, PERMISSIONS));
      return words.includes(undefined) ? new Refusal(`Give any of ${PERMISSIONS.join(', ')}.`) : words.join(',');
    },
  });
  const needs = PERMISSIONS.filter((need) => needed.includes(need) || given.split(',').includes(need));
  const allow: Permissions = Object.fromEntries(needs.map((need) => [need, true]));
  return { repeats: Number(repeats), baseline: baseline || undefined, allow: needs.length > 0 ? allow : undefined };
}
