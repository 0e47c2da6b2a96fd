import { InputError } from '../../format/errors.js';
import { shortHash, slugOf } from '../../format/layout.js';
import { mentionOf } from '../../format/naming.js';
import type { Plan, PlannedTask } from '../../format/types.js';
import { allOf, plural } from '../../messages/en/words.js';
import { scrub } from '../../privacy/index.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported, ImportFile } from '../importer.js';
import { anyOf, checkText, idOf, measured, readFile, stated } from './values.js';

interface Candidate {
  task: PlannedTask;
  /** How the person finds it in the file. */
  label: string;
  hasFiles?: boolean;
}

const CHECKS = ['expectations', 'assertions'] as const;
const ignoreUnless = (shouldTrigger: boolean) => (shouldTrigger ? undefined : ('ignore' as const));

export function evalsToPlan(file: ImportFile, facts: Facts): Imported {
  const { name, candidates } = readFile(file, (top) => ({
    name: stated(top.at('skill_name')),
    candidates: top.at('evals').items().map(readEval),
  }));
  // Checks are there to be compared with and without the skill.
  const baseline = candidates.some(({ task }) => task.checks) || undefined;
  return planOf(file, facts, candidates, { name, kind: 'evals', title: 'Evals', baseline });
}

function readEval(item: Field, index: number): Candidate {
  const id = idOf(item.at('id')) ?? String(index + 1);
  const listed = anyOf(item, ...CHECKS)
    .items()
    .flatMap((check) => checkText(check) ?? []);
  const checks = listed.length > 0 ? listed : [item.at('expected_output').optionalText() ?? []].flat();
  const shouldTrigger = item.at('should_trigger');
  return {
    label: `eval ${id}`,
    hasFiles: item.at('files').items().length > 0,
    task: {
      id: `eval-${slugOf(id).replace(/^eval-/, '')}`,
      text: anyOf(item, 'prompt', 'query').text(),
      expect: ignoreUnless(!shouldTrigger.isPresent || shouldTrigger.flag()),
      checks: checks.length > 0 ? checks : undefined,
    },
  };
}

/** A trigger set does not name its skill, so `name` may come from the evals beside it. */
export function triggerSetToPlan(file: ImportFile, facts: Facts, name: string | undefined): Imported {
  return triggerPlan(
    file,
    facts,
    readFile(file, (top) => top.items().map(readQuery)),
    name,
  );
}

/** Only the queries are kept. The results come from a stub that holds the description alone, and hide errors. */
export function triggerResultsToPlan(file: ImportFile, facts: Facts): Imported {
  const { name, candidates, fired } = readFile(file, (top) => {
    // Each iteration of a loop has the same queries, and the first tests the description that the skill had.
    const [first = top] = top.at('history').items();
    const rows = [...anyOf(first, 'train_results', 'results').items(), ...first.at('test_results').items()];
    const positives = rows.filter((row) => row.at('should_trigger').flag());
    const total = (key: string) => positives.reduce((sum, row) => sum + (measured(row.at(key)) ?? 0), 0);
    const fired = `${total('triggers')} of ${plural(total('runs'), 'run')}`;
    return { name: stated(top.at('skill_name')), candidates: rows.map(readQuery), fired };
  });
  const { drafts, notes } = triggerPlan(file, facts, candidates, name);
  const why = `Only the queries were imported, as a plan. The results (the description fired in ${fired} where it should) are no evidence of selection: skill-creator tests only a description, and counts an error as a miss. Run the plan to get some.`;
  return { drafts, notes: [...notes, why] };
}

function readQuery(row: Field, index: number): Candidate {
  const shouldTrigger = row.at('should_trigger').flag();
  const id = `${shouldTrigger ? 'select' : 'near-miss'}-${index + 1}`;
  return {
    label: `query ${index + 1}`,
    task: { id, text: anyOf(row, 'query', 'prompt').text(), expect: ignoreUnless(shouldTrigger) },
  };
}

const triggerPlan = (file: ImportFile, facts: Facts, candidates: Candidate[], name: string | undefined) =>
  planOf(file, facts, candidates, { name, kind: 'triggers', title: 'Trigger queries' });

interface Heading extends Pick<Plan, 'title' | 'baseline'> {
  name: string | undefined;
  kind: string;
}

function planOf(file: ImportFile, facts: Facts, candidates: Candidate[], heading: Heading): Imported {
  if (candidates.length === 0) throw new InputError(`${file.path} has no tasks, so there is nothing to import.`);
  const { skill: name, source } = facts.need({ skill: heading.name, source: undefined });
  const naming = new Set(candidates.filter(({ task }) => mentionOf(name, task.text)));
  const kept = candidates.filter((each) => !naming.has(each));
  if (kept.length === 0) {
    throw new InputError(
      `Every task in ${file.path} names the skill, so none could show auto-selection. Word them as someone would who has never heard of it.`,
    );
  }

  const tasks = withUniqueIds(kept.map(({ task }) => task));
  // The id comes from the content: importing again changes nothing, and an edited file never rewrites a published plan.
  const id = `${slugOf(name)}-${heading.kind}-${shortHash(JSON.stringify([source.toLowerCase(), tasks]))}`;
  const title = `${heading.title} for ${name}, from skill-creator`;
  const withFiles = kept.filter(({ hasFiles }) => hasFiles).map(({ label }) => label);
  const notes = [
    ...[...naming].map(
      ({ label, task }) =>
        `Left out, because it names the skill and so cannot show auto-selection: ${label}, ${excerpt(task.text)}`,
    ),
    withFiles.length > 0 &&
      `A plan carries no input files, so whoever runs these has to supply them: ${allOf(withFiles)}.`,
  ].filter((note) => note !== false);
  const plan: Plan = { schemaVersion: 1, id, title, skill: { name, source }, baseline: heading.baseline, tasks };
  return { drafts: [{ kind: 'plan', value: plan }], notes };
}

function withUniqueIds(tasks: readonly PlannedTask[]): PlannedTask[] {
  const uses = new Map<string, number>();
  return tasks.map((task) => {
    const use = (uses.get(task.id) ?? 0) + 1;
    uses.set(task.id, use);
    return use === 1 ? task : { ...task, id: `${task.id}.${use}` };
  });
}

/** Scrubbed before it is cut, because half a secret would not be found. */
function excerpt(text: string): string {
  const characters = [...scrub(text).text.replace(/\s+/g, ' ')];
  return `"${characters.slice(0, 60).join('')}${characters.length > 60 ? '…' : ''}"`;
}
