import { quote } from '../../format/problem.js';
import { isRecord } from '../../format/values.js';
import type { Case } from '../cases/case.js';
import { machineCheck, noSuchKind } from '../cases/checks.js';
import type { Project } from '../importer.js';
import { isBlank, textAt } from '../values.js';
import { readRouting } from './read-routing.js';
import { CONTAINS, LISTS_FAULTS, OF_SKILLS, ONE_WORD, wordsOf } from './words.js';

const WORDING = [
  'text',
  'description',
  'check',
  'assertion',
  'criterion',
  'criteria',
  'expectation',
  'statement',
  'name',
];
const SUBJECT = ['value', 'values', 'pattern', 'regex', 'command', 'tool', 'schema'];
/** A check's labels and weights, and the result of a grading that was saved into the evals. */
const NO_PART =
  /^(?:id|name|label|type|kind|category|tags|metric|weight|points|severity|priority|critical|passed|evidence|score)$/;
const RUNS_CODE = /script|python|^code$|^program$|^exit/i;

const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** Adds a list of checks, each a sentence or an object. */
export function addChecks(to: Case, key: string, value: unknown, project: Project): void {
  for (const item of [value].flat().filter((each) => !isBlank(each))) {
    if (typeof item === 'string') to.checks.push(item);
    else if (!isRecord(item)) addDemand(to, key, item);
    else if (item === value && !textAt(item, 'type', ...WORDING))
      for (const [inner, each] of Object.entries(item)) addDemand(to, inner, each, key);
    else addObject(to, isRecord(item.config) ? { ...item, config: undefined, ...item.config } : item, project);
  }
}

function addObject(to: Case, written: Record<string, unknown>, project: Project): void {
  // `check` is a sentence in most files, and the type in some.
  const { check, ...rest } = written;
  const item: typeof written =
    !textAt(rest, 'type', 'kind') && /^[a-z]+(?:_[a-z]+)+$/.test(String(check)) ? { ...rest, type: check } : written;
  const type = textAt(item, 'type', 'kind') ?? '';
  const text = textAt(item, ...WORDING);
  const details = Object.entries(item).filter(
    ([key, value]) => !isBlank(value) && value !== text && !NO_PART.test(key),
  );
  const isRouting = ([key, value]: [string, unknown]) => readRouting(to, `${wordsOf(key)} skills`, value, project);
  if (/^skill (?:invocation|activation)$/.test(wordsOf(type)) && details.length > 0 && details.every(isRouting)) return;
  const isOfSkill = OF_SKILLS.test(wordsOf(type)) && details.length === 1 && 'value' in item;
  if (isOfSkill && readRouting(to, wordsOf(type), item.value, project)) return;
  if (wordsOf(type) === 'exit success') {
    to.remarks.push(`Not needed, because a run that does not end well is never complete, the check ${quote(type)}`);
    return;
  }
  const [subject, ...others] = details.filter(([key]) => key !== 'path' && key !== 'file');
  // With any other option, such as a count, it may not mean what our kind does.
  const isPlain = others.length === 0 && (!subject || SUBJECT.includes(subject[0]));
  const isPattern = subject?.[0] === 'pattern' || subject?.[0] === 'regex';
  const machine =
    isPlain &&
    machineCheck({
      type: isPattern ? type.replace(/contains?$/i, 'matches') : type,
      value: subject?.[1],
      file: textAt(item, 'path', 'file'),
      text,
    });
  const said = details.map(([key, value]) => `${wordsOf(key)}: ${shown(value)}`).join('; ');
  if (machine) to.checks.push(machine);
  else if (text)
    to.checks.push(
      said || (type && ONE_WORD.test(text)) ? `${text} (${[wordsOf(type), said].filter(Boolean).join('; ')})` : text,
    );
  else if (said && !RUNS_CODE.test(type)) to.checks.push(type ? `${wordsOf(type)} (${said})` : said);
  else to.remarks.push(noSuchKind(type));
}

/** Adds a field such as `must_not` or `expected_mode`, whose key is half of the check. */
export function addDemand(to: Case, key: string, value: unknown, field = key): void {
  const words = wordsOf(key);
  const [isLiteral, not] = CONTAINS.exec(words) ?? [];
  for (const item of [value].flat().filter((each) => !isBlank(each))) {
    const [[kind, pattern] = [], other] = isRecord(item) ? Object.entries(item) : [];
    const isPattern = (kind === 'regex' || kind === 'pattern') && !other;
    const asserted = isPattern ? { type: 'regex', value: pattern } : { type: 'contains', value: item };
    const machine = isLiteral && machineCheck({ ...asserted, not: Boolean(not) });
    to.checks.push(machine || sentenceOf(words, shown(item)));
    if (!machine) to.remarks.push(`Made into sentences for a judge, the field ${quote(field)}`);
  }
}

/** A judge says whether a check is met, so a fault has to be worded as its absence. */
function sentenceOf(words: string, item: string): string {
  if (!LISTS_FAULTS.test(words)) return `${words.charAt(0).toUpperCase()}${words.slice(1)}: ${item}`;
  const isWordedSo = words.startsWith('anti') && /^(?:(?:does|do|must|should) ?n[o']t|never)\b/i.test(item);
  return isWordedSo ? item : `This does not happen (${words}): ${item}`;
}
