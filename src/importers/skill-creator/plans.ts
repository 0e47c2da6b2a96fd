import { plural } from '../../messages/en/words.js';
import { type Case, emptyCase } from '../cases/case.js';
import { planOf } from '../cases/plan.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported, ImportFile } from '../importer.js';
import { anyOf, measured, readFile, stated } from '../values.js';

/** Only the queries are kept. The results come from a stub that holds the description alone, and hide errors. */
export function triggerResultsToPlan(file: ImportFile, facts: Facts): Imported {
  const { fired, ...suite } = readFile(file, (top) => {
    // Each iteration of a loop has the same queries, and the first tests the description that the skill had.
    const [first = top] = top.at('history').items();
    const rows = [...anyOf(first, 'train_results', 'results').items(), ...first.at('test_results').items()];
    const positives = rows.filter((row) => row.at('should_trigger').flag());
    const total = (key: string) => positives.reduce((sum, row) => sum + (measured(row.at(key)) ?? 0), 0);
    const fired = `${total('triggers')} of ${plural(total('runs'), 'run')}`;
    return { skill: stated(top.at('skill_name')), cases: rows.map(readQuery), fired };
  });
  const why = `Only the queries were imported, as a plan. The results (the description fired in ${fired} where it should) are no evidence of selection: skill-creator tests only a description, and counts an error as a miss. Run the plan to get some.`;
  return planOf(file, { ...suite, kind: 'triggers', tool: 'skill-creator', notes: [why] }, facts);
}

function readQuery(row: Field, index: number): Case {
  const shouldTrigger = row.at('should_trigger').flag();
  return {
    ...emptyCase(`${shouldTrigger ? 'select' : 'near-miss'}-${index + 1}`, `query ${index + 1}`),
    text: anyOf(row, 'query', 'prompt').text(),
    expect: shouldTrigger ? 'select' : 'ignore',
  };
}
