import { slugOf } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { isRecord } from '../../format/values.js';
import { type Case, emptyCase, noPlaceFor } from '../cases/case.js';
import { addInputs } from '../cases/inputs.js';
import type { Project } from '../importer.js';
import { isBlank } from '../values.js';
import type { Listed } from './find-cases.js';
import { addChecks, addDemand } from './read-checks.js';
import * as is from './words.js';

/** Every field is used, named in a remark, or `unneeded`. */
export function readCase(
  { field, expect, skill }: Listed,
  index: number,
  isQuery: boolean,
  project: Project,
): Case & { unneeded?: string[] } {
  const item = isRecord(field.value) ? field.value : { prompt: field.value };
  const id =
    typeof item.id === 'number' || (typeof item.id === 'string' && item.id.trim()) ? String(item.id).trim() : undefined;
  const name = id ?? String(index + 1);
  const read = emptyCase(`eval-${slugOf(name).replace(/^eval-/, '')}`, isQuery ? `query ${index + 1}` : `eval ${name}`);
  const promptKey = is.promptKeyOf(item);
  if (promptKey === undefined) return { ...read, remarks: ['Left out, because it has no single prompt in text'] };
  Object.assign(read, { text: item[promptKey], expect });
  if (!isBlank(item.should_trigger) && !areSkillNames(item.should_trigger)) field.at('should_trigger').flag();

  const described: [key: string, text: string][] = [];
  const unneeded: string[] = [];
  const about = skill === undefined ? [] : [skill];
  const readField = (key: string, value: unknown, parent?: string): void => {
    const words = is.wordsOf(key);
    const whole = parent ? `${parent}.${key}` : key;
    if (readRouting(read, words, value) || readRouting(read, is.wordsOf(`${parent} ${key}`), value) || isBlank(value))
      return;
    if (is.SKILL.test(words) && !isRecord(value)) about.push(...[value].flat().map(String));
    else if (is.FILES.test(words)) addInputs(read, value, project);
    else if (is.EXPECTED.test(words) && typeof value === 'string') described.push([key, value]);
    else if (isRecord(value) && !parent && /^(?:expect(?:s|ed|ations)?|setup|environment)$/.test(words))
      for (const [inner, each] of Object.entries(value)) readField(inner, each, key);
    else if (is.CHECKS.test(words)) addChecks(read, key, value);
    else if (is.DEMAND.test(is.wordsOf(whole.replace('.', ' '))) || is.CONTAINS.test(words))
      addDemand(read, key, value);
    else if (is.isDescriptive(key)) unneeded.push(whole);
    else read.remarks.push(noPlaceFor(whole));
  };
  for (const [key, value] of Object.entries(item)) if (key !== promptKey && key !== 'id') readField(key, value);

  const texts = [...described.map(([, text]) => text), ...read.checks.filter((check) => typeof check === 'string')];
  if (!read.expect && read.selects.length === 0 && texts.some((text) => is.SAYS_NEAR_MISS.test(text))) {
    read.expect = 'ignore';
    read.remarks.push('Taken as a near miss, because its expected result says that the skill stays out');
  }
  const listsChecks = Object.keys(item).some((key) => is.CHECKS.test(is.wordsOf(key))) && read.checks.length > 0;
  if (listsChecks) unneeded.push(...described.map(([key]) => key));
  else read.checks.unshift(...described.map(([, text]) => text));
  if (isQuery) read.id = `${read.expect === 'ignore' ? 'near-miss' : 'select'}-${index + 1}`;
  return { ...read, about, unneeded };
}

/** In a file for several skills, `should_trigger` may name one. */
const areSkillNames = (value: unknown) =>
  [value].flat().every((each) => typeof each === 'string' && /^[a-z][a-z\d:-]*$/.test(each) && !is.ANSWER.test(each));

/** Takes a field that says whether the skill should be used. */
function readRouting(read: Case, words: string, value: unknown): boolean {
  if (is.EXPECTED_SKILL.test(words)) {
    const names = [value].flat().filter((each) => each && !/^(?:none|null|no skill)$/i.test(String(each)));
    if (value === true) read.expect ??= 'select';
    else if (names.length === 0) read.expect = 'ignore';
    else read.selects.push(...names.map(String));
    return true;
  }
  if (/^should (?:not )?trigger$/.test(words) && areSkillNames(value)) {
    read[words.includes('not') ? 'avoids' : 'selects'].push(...[value].flat().map(String));
    return true;
  }
  if (typeof value === 'boolean') {
    if (is.SHOULD_SELECT.test(words) || is.POSITIVE.test(words)) read.expect = value ? 'select' : 'ignore';
    else if (!is.NEGATIVE.test(words)) return false;
    else if (value) read.expect = 'ignore';
    return true;
  }
  if (typeof value !== 'string' || !(is.LABEL.test(words) || is.SHOULD_SELECT.test(words))) return false;
  const label = is.wordsOf(value);
  const isNearMiss = is.NEGATIVE.test(label) || (is.SHOULD_SELECT.test(words) && /^(?:no|false)$/.test(label));
  if (isNearMiss && !read.expect) {
    read.expect = 'ignore';
    read.remarks.push(`Taken as a near miss, because it is marked ${quote(value)}`);
  }
  return isNearMiss || is.POSITIVE.test(label);
}
