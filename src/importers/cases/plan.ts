import { excerpt } from '../../clients/transcript/excerpt.js';
import { InputError } from '../../format/errors.js';
import { shortHash, slugOf } from '../../format/layout.js';
import { mentionOf } from '../../format/naming.js';
import type { Permissions, Plan, PlannedTask } from '../../format/types.js';
import type { Facts } from '../facts.js';
import type { Imported, ImportSource } from '../importer.js';
import { type Case, expectationOf, hasName, notesOf, OF_OTHER_SKILL, onlySkillOf } from './case.js';

export interface Suite {
  cases: Case[];
  /** The skill, where the file states it. */
  skill?: string | undefined;
  kind: 'evals' | 'triggers';
  tool?: string | undefined;
  repeats?: number | undefined;
  /** A case that expects another skill is a near miss of this one. Otherwise it is left out. */
  othersAreNearMisses?: boolean;
  /** About the file as a whole. */
  notes?: string[];
}

const EXPECTS_OF_OTHERS = 'Not needed, because a plan tests one skill, what is expected of other skills';

export function planOf(file: ImportSource, suite: Suite, facts: Facts): Imported {
  const { cases, kind, tool, repeats } = suite;
  if (cases.length === 0) throw new InputError(`${file.path} has no tasks, so there is nothing to import.`);
  const known =
    facts.optional('skill', suite.skill) ??
    file.project().skillName() ??
    onlySkillOf(cases.map((each) => ({ ...each, selects: [...each.selects, ...(each.about ?? [])] })));
  const { skill: name, source } = facts.need({ skill: known, source: undefined });

  const expected = cases.map((each) => expectationOf(each, name));
  if (
    expected.includes(undefined) &&
    !expected.includes('select') &&
    (suite.othersAreNearMisses || !expected.includes('ignore'))
  )
    throw new InputError(`The cases in ${file.path} expect other skills than "${name}". Name the skill with --skill.`);

  const isOurs = ({ about = [] }: Case) => hasName(about, name);
  const isOfOther = (each: Case) => Boolean(each.about?.length) && !isOurs(each);
  const kept: Case[] = [];
  const naming: string[] = [];
  const remarked = cases.map((each, index) => {
    const { label, text, remarks } = each;
    const expect = expected[index] ?? (suite.othersAreNearMisses && each.selects.length > 0 ? 'ignore' : undefined);
    if (text === undefined) return each;
    if (!expect || isOfOther(each)) return { label, remarks: [OF_OTHER_SKILL] };
    if (mentionOf(name, text)) {
      naming.push(
        `Left out, because it names the skill and so cannot show auto-selection: ${label}, "${excerpt(text, 60)}"`,
      );
      return { label, remarks: [] };
    }
    kept.push({ ...each, expect });
    if (!expected[index])
      return { label, remarks: [...remarks, 'Taken as a near miss, because it expects another skill'] };
    const speaksOfOthers = [...each.selects, ...each.avoids].some((other) => !hasName([other], name));
    return speaksOfOthers ? { label, remarks: [...remarks, EXPECTS_OF_OTHERS] } : each;
  });
  const notes = [...naming, ...notesOf(remarked), ...(suite.notes ?? [])];
  if (kept.length === 0) {
    throw new InputError(
      naming.length === cases.length
        ? `Every task in ${file.path} names the skill, so none could show auto-selection. Word them as someone would who has never heard of it.`
        : [`No case in ${file.path} can become a task.`, ...notes].join('\n'),
    );
  }

  const tasks = withUniqueIds(kept.map(taskOf));
  const allow = unlessEmpty<Permissions>(Object.assign({}, ...kept.flatMap(permissionsOf)));
  // The id comes from the content: importing again changes nothing, and an edited file never rewrites a published plan.
  const content = [source.toLowerCase(), tasks, allow, repeats].filter(Boolean);
  const plan: Plan = {
    schemaVersion: 1,
    id: `${slugOf(name)}-${kind}-${shortHash(JSON.stringify(content))}`,
    title: `${kind === 'evals' ? 'Evals' : 'Trigger queries'} for ${name}${tool ? `, from ${tool}` : ''}`,
    skill: { name, source },
    allow,
    repeats,
    // Checks are there to be compared with and without the skill.
    baseline: tasks.some(({ checks }) => checks) || undefined,
    tasks,
  };
  if (plan.baseline && !allow)
    notes.push(
      'The plan only allows reading. If its tasks write files, run commands or use the network, add `allow` to it.',
    );
  return { drafts: [{ kind: 'plan', value: plan }], notes };
}

const unlessEmpty = <Value extends object>(value: Value) => (Object.keys(value).length > 0 ? value : undefined);

function taskOf({ id, text = '', expect, checks, files }: Case): PlannedTask {
  return {
    id,
    text,
    expect: expect === 'ignore' ? expect : undefined,
    files: unlessEmpty(files),
    checks: unlessEmpty(checks),
  };
}

const NEEDED_FOR_TOOL: [RegExp, Permissions][] = [
  [/^(?:write|edit)$/i, { write: true }],
  [/^(?:bash|command)$/i, { commands: true }],
  [/^web/i, { network: true }],
];

export const permissionsFor = (tool: string): Permissions[] =>
  NEEDED_FOR_TOOL.flatMap(([name, needed]) => (name.test(tool) ? needed : []));

/** What a case asks for, and what its checks could not be met without. */
function permissionsOf({ allow, checks }: Case): Permissions[] {
  const forChecks = checks.flatMap((check): Permissions[] => {
    if (typeof check === 'string') return [];
    if (check.kind === 'command') return [{ commands: true }];
    if (check.not) return [];
    return check.kind === 'tool-used' ? permissionsFor(String(check.value)) : check.file ? [{ write: true }] : [];
  });
  return [allow, ...forChecks];
}

function withUniqueIds(tasks: readonly PlannedTask[]): PlannedTask[] {
  const taken = new Set<string>();
  return tasks.map((task) => {
    let { id } = task;
    for (let use = 2; taken.has(id); use++) id = `${task.id}-${use}`;
    taken.add(id);
    return { ...task, id };
  });
}
