import { fileNameOf, slugOf } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { isRecord } from '../../format/values.js';
import { type Case, emptyCase, noPlaceFor } from '../cases/case.js';
import { addInputs } from '../cases/inputs.js';
import { permissionsFor } from '../cases/plan.js';
import type { Project } from '../importer.js';
import { isBlank } from '../values.js';
import type { Listed } from './find-cases.js';
import { addChecks, addDemand } from './read-checks.js';
import { areSkillNames, readRouting } from './read-routing.js';
import * as is from './words.js';

/** Every field is used, named in a remark, or `unneeded`. */
export function readCase(
  { field, expect, skill }: Listed,
  index: number,
  isQuery: boolean,
  project: Project,
): Case & { unneeded?: string[] } {
  const item = isRecord(field.value) ? withOnlyTurn(field.value) : { prompt: field.value };
  const id =
    typeof item.id === 'number' || (typeof item.id === 'string' && item.id.trim()) ? String(item.id).trim() : undefined;
  const name = id ?? String(index + 1);
  const read = emptyCase(`eval-${slugOf(name).replace(/^eval-/, '')}`, isQuery ? `query ${index + 1}` : `eval ${name}`);
  const promptKey = is.promptKeyOf(item);
  if (promptKey === undefined) return { ...read, remarks: ['Left out, because it has no single prompt in text'] };
  Object.assign(read, { text: item[promptKey], expect: expect === 'ignore' ? expect : undefined });
  if (!is.SURE_PROMPTS.includes(is.wordsOf(promptKey)))
    read.remarks.push(`Taken as the prompt, the field ${quote(promptKey)}`);
  const isFlag = !isBlank(item.should_trigger) && !areSkillNames(item.should_trigger);
  if (isFlag && !/^(?:yes|no)$/i.test(String(item.should_trigger))) field.at('should_trigger').flag();

  const described: [key: string, text: string][] = [];
  const unneeded: string[] = [];
  const about = skill === undefined ? [] : [skill];
  let listsChecks = false;
  const readField = (key: string, value: unknown, parent?: string): void => {
    const words = is.wordsOf(key);
    const whole = parent ? `${parent}.${key}` : key;
    const inParent = is.wordsOf(whole.replace('.', ' '));
    if ([words, inParent].some((each) => readRouting(read, each, value, project)) || isBlank(value)) return;
    if (value === read.text) return;
    if (is.SKILL.test(words) && !isRecord(value)) about.push(...[value].flat().map(skillAt));
    else if (is.FILES.test(words)) addInputs(read, value, project);
    else if (is.TOOLS.test(words) && !parent && areToolNames(value))
      Object.assign(
        read.allow,
        ...String(value)
          .split(/[\s,]+/)
          .flatMap(permissionsFor),
      );
    else if (is.EXPECTED.test(words) && typeof value === 'string') described.push([key, value]);
    else if (isRecord(value) && !parent && isGroup(words, value))
      for (const [inner, each] of Object.entries(value)) readField(inner, each, key);
    else if (is.CHECKS.test(words)) {
      listsChecks = true;
      addChecks(read, key, value, project);
    } else if (is.DEMAND.test(inParent) || is.CONTAINS.test(words)) addDemand(read, key, value);
    else if (is.isDescriptive(key)) unneeded.push(whole);
    else read.remarks.push(noPlaceFor(whole));
  };
  for (const [key, value] of Object.entries(item)) if (key !== promptKey && key !== 'id') readField(key, value);

  const texts = [...described.map(([, text]) => text), ...read.checks.filter((check) => typeof check === 'string')];
  if (!read.expect && read.selects.length === 0 && texts.some((text) => is.SAYS_NEAR_MISS.test(text))) {
    read.expect = 'ignore';
    read.remarks.push('Taken as a near miss, because its expected result says that the skill stays out');
  }
  // A list called `trigger_cases` may hold both kinds, so what a case says of itself comes first.
  if (read.selects.length === 0) read.expect ??= expect;
  if (listsChecks && read.checks.length > 0) unneeded.push(...described.map(([key]) => key));
  else read.checks.unshift(...described.map(([, text]) => text));
  const isRepeated = (check: unknown) => typeof check === 'string' && is.SAYS_ONLY_SELECTION.test(check);
  if (read.checks.some(isRepeated)) read.remarks.push('Not needed, a check that only says whether the skill is used');
  read.checks = read.checks.filter((check) => !isRepeated(check));
  if (read.checks.some((check) => typeof check === 'string' && is.ONE_WORD.test(check)))
    read.remarks.push(
      'Taken as a check, a single word. If it says whether the skill should be used, write `should_trigger`',
    );
  if (isQuery) read.id = `${read.expect === 'ignore' ? 'near-miss' : 'select'}-${index + 1}`;
  return { ...read, about, unneeded };
}

/** An object whose fields are those of a case. */
const isGroup = (words: string, value: object) =>
  /^(?:expect(?:s|ed|ations)?|setup|environment)$/.test(words) ||
  Object.keys(value).some((key) =>
    [is.CHECKS, is.EXPECTED, is.EXPECTED_SKILL].some((each) => each.test(is.wordsOf(key))),
  );

/** A skill may be given by its path. */
const skillAt = (written: unknown) => fileNameOf(String(written).replace(/\/(?:SKILL\.md)?$/, ''));

const areToolNames = (value: unknown) =>
  [value].flat().every((each) => /^[A-Z]\w+(?:[\s,]+[A-Z]\w+)*$/.test(String(each)));

/** A conversation of one turn is a prompt. */
function withOnlyTurn(item: Record<string, unknown>): Record<string, unknown> {
  const { turns, ...rest } = item;
  const [turn, another] = Array.isArray(turns) ? turns : [];
  if (turn === undefined || another !== undefined || is.promptKeyOf(rest)) return item;
  return { ...rest, ...(isRecord(turn) ? turn : { prompt: turn }) };
}
