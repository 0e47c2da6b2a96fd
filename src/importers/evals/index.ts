import { SKILL_CREATOR_SHAPES as SHAPES } from '../../format/foreign/skill-creator.js';
import { parseJson } from '../../format/json.js';
import { quote } from '../../format/problem.js';
import { hasKeys } from '../../format/values.js';
import { allOf } from '../../messages/en/words.js';
import { noPlaceFor } from '../cases/case.js';
import { planOf } from '../cases/plan.js';
import type { Facts } from '../facts.js';
import { Field } from '../field.js';
import type { Imported, Importer, ImportFile, ImportSource } from '../importer.js';
import { readFile, valueIn } from '../values.js';
import { findCases } from './find-cases.js';
import { readCase } from './read-case.js';
import { isDescriptive } from './words.js';

/** Evals have no one format, so any file that is nothing else, and has prompts, is taken for them. */
export function holdsEvals(source: ImportSource): boolean {
  if (source.kind !== 'file') return false;
  if (source.shape) return source.shape === SHAPES.evals.id || source.shape === SHAPES.triggerSet.id;
  const value = linesIn(source) ?? valueIn(source);
  return !hasKeys(value, 'schemaVersion', 'skill', 'id') && findCases(new Field(value)).cases.length > 0;
}

/** The cases of a file that has one on each line. */
function linesIn({ path, text }: ImportFile): unknown[] | undefined {
  if (!path.endsWith('.jsonl')) return undefined;
  const lines = text()
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.map((line) => parseJson(line).value);
}

export function evalsToPlan(file: ImportFile, facts: Facts): Imported {
  const isQueries = file.shape === SHAPES.triggerSet.id;
  const project = file.project();
  const { cases, skill, unread } = readFile({ ...file, json: () => linesIn(file) ?? file.json() }, (top) => {
    const found = findCases(top);
    return { ...found, cases: found.cases.map((each, index) => readCase(each, index, isQueries, project)) };
  });
  const unneeded = new Set([...unread.filter(isDescriptive), ...cases.flatMap((each) => each.unneeded ?? [])]);
  const notes = unread.filter((key) => !isDescriptive(key)).map((key) => `${noPlaceFor(key)} of the file.`);
  if (unneeded.size > 0)
    notes.push(
      `Not needed in a plan, which has prompts and checks but no descriptions: ${allOf([...unneeded].map(quote))}.`,
    );
  const suite = {
    cases,
    skill: skill ?? (facts.optional('skill') ? undefined : skillOfEvalsBeside(file)),
    kind: isQueries ? 'triggers' : 'evals',
    tool: file.shape && 'skill-creator',
    othersAreNearMisses: true,
  } as const;
  return planOf(file, { ...suite, notes }, facts);
}

/** A trigger set does not name its skill. */
function skillOfEvalsBeside({ beside }: ImportFile): string | undefined {
  const evals = beside.open('evals.json');
  return evals?.kind === 'file' && holdsEvals(evals) ? readFile(evals, findCases).skill : undefined;
}

export const EVALS_IMPORTER: Importer = {
  accepts: holdsEvals,
  convert: (source, facts) => evalsToPlan(source as ImportFile, facts),
};
