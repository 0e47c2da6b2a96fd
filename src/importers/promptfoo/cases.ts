import { parse } from 'yaml';
import { InputError } from '../../format/errors.js';
import { slugOf } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { hasKeys, isRecord } from '../../format/values.js';
import { type Case, emptyCase, noPlaceFor } from '../cases/case.js';
import { planOf } from '../cases/plan.js';
import type { Facts } from '../facts.js';
import { Field } from '../field.js';
import type { Imported, ImportFile, Project } from '../importer.js';
import { isBlank, measured, readFile } from '../values.js';
import { addAssertion, assertionsIn, isAboutSkills, routingOf, UNREADABLE } from './assertions.js';

/** A configuration, or a file of its tests. */
export const isPromptfoo = (value: unknown): boolean =>
  hasKeys(value, 'providers', 'tests') ||
  hasKeys(value, 'prompts', 'providers') ||
  [isRecord(value) ? value.tests : value].flat().some((test) => hasKeys(test, 'vars'));

export function promptfooToPlan(file: ImportFile, facts: Facts): Imported {
  const project = file.project();
  const notes: string[] = [];
  const suite = readFile(file, (top) => {
    const config = Array.isArray(top.value) ? new Field({ tests: top.value }) : top;
    const listed = (key: string) =>
      (Array.isArray(config.at(key).value) ? config.at(key).items() : [config.at(key)]).filter(
        (each) => each.isPresent,
      );
    const included = (field: Field): Field[] => {
      if (typeof field.value !== 'string') return [field];
      const values = includedValues(field.value, project);
      if (!values)
        notes.push(`Left out, the tests of ${quote(field.value)}, which is not YAML or JSON in this repository.`);
      return (values ?? []).map((value) => new Field(value));
    };
    const [defaults = new Field({})] = listed('defaultTest').flatMap(included);
    const prompts = listed('prompts').map(promptOf);
    const folders = new Set(
      listed('providers').flatMap(
        (each) => (isRecord(each.value) && each.at('config').at('working_dir').optionalText()) || [],
      ),
    );
    const cases = listed('tests')
      .flatMap(included)
      .flatMap((test, index) =>
        (prompts.length > 0 ? prompts : [undefined]).map((prompt) => readTest(test, defaults, prompt, index, project)),
      );
    for (const folder of folders)
      notes.push(
        `Left out, the files in the provider's folder ${quote(folder)}. Add those that the tasks need under \`files\`.`,
      );
    for (const key of ['scenarios', 'extensions'].filter((each) => !isBlank(config.at(each).value)))
      notes.push(`${noPlaceFor(key)} of the file.`);
    return { cases, repeats: measured(config.at('evaluateOptions').at('repeat')) };
  });
  return planOf(file, { ...suite, kind: 'evals', tool: 'promptfoo', notes }, facts);
}

/** A prompt may name its file without `file://`. */
function promptOf({ value }: Field): unknown {
  const prompt = isRecord(value) ? (value.raw ?? value.id) : value;
  return typeof prompt === 'string' && /^[\w./*-]+\.\w{2,4}(?::\w+)?$/.test(prompt) ? `file://${prompt}` : prompt;
}

/** The items of `file://tests.yaml`, or of each file of `file://tests/*.yaml`. */
function includedValues(reference: string, project: Project): unknown[] | undefined {
  const [, path = '', ending] = /^(?:file:\/\/)?(.*?)(?:(?:\*\*\/)?\*([\w.-]*))?$/.exec(reference) ?? [];
  const files = project
    .files(path)
    .filter((each) => each.path.endsWith(ending ?? '') && /\.(?:ya?ml|json)$/.test(each.path));
  const values = files.flatMap((each) => {
    try {
      return parse(each.text(), { merge: true, logLevel: 'error' }) ?? [];
    } catch {
      throw new InputError(`${each.path}, which it includes, is not valid YAML or JSON. Correct it, and import again.`);
    }
  });
  return files.length > 0 ? values : undefined;
}

function readTest(test: Field, defaults: Field, prompt: unknown, index: number, project: Project): Case {
  const name = test.at('description').optionalText();
  const assertions = [...assertionsIn(defaults), ...assertionsIn(test)];
  const read = {
    ...emptyCase(name ? slugOf(name) : `test-${index + 1}`, `test ${index + 1}`),
    ...routingOf(assertions),
  };
  const vars: Record<string, unknown> = Object.assign(
    {},
    ...[defaults, test].map((each) => each.at('vars').value).filter(isRecord),
  );
  // A file of tests comes without its prompt, which with one variable is that variable.
  const [only, another] = Object.keys(vars);
  const text = filled(prompt ?? (another === undefined && `{{${only}}}`), vars, project);
  if (typeof text !== 'string' || text.trim() === '' || /^\s*\[\s*\{|^\s*- role:/.test(text))
    return {
      ...read,
      remarks: ['Left out, because its prompt is a conversation, or takes code or a template language to work out'],
    };

  const options = Object.assign({}, defaults.at('options').value, test.at('options').value);
  const unread = [
    ...Object.keys(options).filter((key) => /^(?:transform|prefix|suffix)/.test(key)),
    ...['threshold', 'provider', 'providers', 'prompts'].filter((key) => test.at(key).isPresent),
  ];
  read.remarks.push(...unread.map(noPlaceFor));
  for (const assertion of assertions.filter((each) => !isAboutSkills(each))) {
    const value = filled(assertion.at('value').value, vars, project);
    // Some suites ask a model which skill it would choose, and compare its answer with the name.
    if (assertion.at('type').value === 'equals' && typeof value === 'string' && project.hasSkill(value)) {
      read.selects.push(value);
      read.remarks.push("Taken as the skill to select, an answer that must equal a skill's name");
    } else addAssertion(read, assertion, value);
  }
  return { ...read, text };
}

/** A value with its `{{variables}}` and `file://` texts in place. */
function filled(value: unknown, vars: Record<string, unknown>, project: Project): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => filled(item, vars, project));
    return items.includes(UNREADABLE) ? UNREADABLE : items;
  }
  const template = loaded(value, project);
  if (typeof template !== 'string') return template;
  const parts = template.split(/\{\{\s*([\w-]+)\s*\}\}/).map((part, index) => {
    if (index % 2 === 0) return /\{[{%#]/.test(part) ? undefined : part;
    const text = loaded(vars[part], project);
    return typeof text === 'number' || (typeof text === 'string' && !text.includes('{{')) ? text : undefined;
  });
  return parts.includes(undefined) ? UNREADABLE : parts.join('');
}

function loaded(value: unknown, project: Project): unknown {
  if (typeof value !== 'string' || !/^(?:file:\/\/|exec:)/.test(value)) return value;
  const path = value.replace(/^file:\/\//, '');
  const [file] = /\.(?:txt|md)$/.test(path) ? project.files(path) : [];
  return file?.text().trim() ?? UNREADABLE;
}
