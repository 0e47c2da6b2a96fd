import { isRecord } from '../../format/values.js';
import type { Case, Routing } from '../cases/case.js';
import { machineCheck, noSuchKind } from '../cases/checks.js';
import type { Field } from '../field.js';

export const isAboutSkills = (assertion: Field): boolean =>
  /^(?:not-)?skill-used$/.test(String(assertion.at('type').value));

export const isJudgedByModel = (type: string): boolean =>
  /rubric|g-eval|factuality|model-graded|^(?:not-)?(?:answer|context)-/.test(type);

/** An `assert-set` that needs all of its assertions is the same as they are alone. */
export const assertionsIn = (test: Field): Field[] =>
  test
    .at('assert')
    .items()
    .flatMap((each) =>
      each.at('type').value === 'assert-set' && !each.at('threshold').isPresent ? assertionsIn(each) : each,
    );

export function routingOf(assertions: readonly Field[]): Routing {
  const routing: Routing = { selects: [], avoids: [] };
  for (const assertion of assertions.filter(isAboutSkills)) {
    for (const value of [assertion.at('value').value].flat()) {
      const name = String(isRecord(value) ? (value.name ?? value.pattern) : value);
      const isAvoided = assertion.at('type').value !== 'skill-used' || (isRecord(value) && value.max === 0);
      if (name === '*') routing.expect = isAvoided ? 'ignore' : 'select';
      else routing[isAvoided ? 'avoids' : 'selects'].push(name.replace(/^\*/, ''));
    }
  }
  return routing;
}

/** `value` is the assertion's, with its variables filled in. */
export function checkOf(assertion: Field, value: unknown): Case['checks'] {
  const type = assertion.at('type').text();
  if (/^(?:llm-rubric|agent-rubric|g-eval|model-graded-closedqa)$/.test(type))
    return [value].flat().filter((each): each is string => typeof each === 'string' && each.trim() !== '');
  if (type === 'factuality' && typeof value === 'string') return [`Agrees with this: ${value}`];
  const items =
    /-(?:any|all)$/.test(type) && typeof value === 'string' ? value.split(',').map((each) => each.trim()) : value;
  const check = assertion.at('transform').isPresent ? undefined : machineCheck({ type, value: items });
  return check ? [check] : [];
}

export function addAssertion(to: Case, assertion: Field, value: unknown): void {
  const checks = value === UNREADABLE ? [] : checkOf(assertion, value);
  to.checks.push(...checks);
  if (checks.length === 0) to.remarks.push(noSuchKind(assertion.at('type').text()));
}

/** A value that takes code or a template language to work out. */
export const UNREADABLE = Symbol('unreadable');
