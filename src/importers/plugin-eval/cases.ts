import { InputError } from '../../format/errors.js';
import { readHeader } from '../../format/frontmatter.js';
import { fileNameOf, slugOf } from '../../format/layout.js';
import { hasKeys, isRecord } from '../../format/values.js';
import { type Case, emptyCase, noPlaceFor } from '../cases/case.js';
import { noSuchKind } from '../cases/checks.js';
import { addFromSource } from '../cases/inputs.js';
import { permissionsFor, planOf } from '../cases/plan.js';
import type { Facts } from '../facts.js';
import type { Imported, ImportFile, ImportFolder, ImportSource } from '../importer.js';
import { folderOf, isBlank, textAt, valueIn } from '../values.js';
import { checkOf, type Grader, isAboutSkills, routingOf } from './graders.js';

const DEFAULT_RUNS = 3;
const NO_PLACE = ['scaffold_script', 'append_system_prompt', 'system_prompt', 'env'];

/** The folders of the cases. This tool finds its files by their names. */
export function caseFolders({ files }: ImportFolder): string[] {
  const graded = new Set(files.flatMap((path) => /^(.*\/|)graders\/[^/]+\.md$/.exec(path)?.[1] ?? []));
  const isCase = (path: string) =>
    fileNameOf(path) === 'case.yaml' || (fileNameOf(path) === 'prompt.md' && graded.has(folderOf(path)));
  return [...new Set(files.filter(isCase).map(folderOf))];
}

/** A suite or a case as a folder, also where one file of a case was given. */
export function suiteOf(source: ImportSource): ImportFolder | undefined {
  const isOfCase = source.kind === 'file' && /^(?:case\.yaml|prompt\.md)$/.test(fileNameOf(source.path));
  const folder = isOfCase ? source.beside.open('.') : source;
  if (folder?.kind !== 'folder') return undefined;
  const isTheirs = (at: string) => {
    const file = folder.open(`${at}case.yaml`);
    return !file || valueIn(file) === undefined || hasKeys(valueIn(file), 'schema_version');
  };
  return caseFolders(folder).some(isTheirs) ? folder : undefined;
}

export function pluginCasesToPlan(suite: ImportFolder, facts: Facts): Imported {
  const read = caseFolders(suite).map((at) => readCase(suite, at));
  const notes = [
    suite.files.some((path) => /(?:^|\/)mocks\//.test(path)) && 'Left out, the mocks of MCP servers.',
    suite.files.some((path) => path.endsWith('/aggregate-result.json')) &&
      'The results may be of several drafts of the skill, so none was imported. Import the one aggregate-result.json that tested what you published.',
  ].filter((note) => note !== false);
  const repeats = Math.max(...read.map(({ runs }) => runs));
  return planOf(suite, { cases: read, kind: 'evals', tool: 'claude plugin eval', repeats, notes }, facts);
}

function readMarkdown(file: ImportFile): { values: Record<string, unknown>; body: string } {
  const { values, body, syntaxError } = readHeader(file.text());
  if (syntaxError)
    throw new InputError(
      `${file.path}:${syntaxError.line}: The frontmatter is not valid YAML. Correct it, and import again.`,
    );
  return { values, body: body.trim() };
}

function readCase(suite: ImportFolder, at: string): Case & { runs: number } {
  const [yamlFile, promptFile] = [suite.open(`${at}case.yaml`), suite.open(`${at}prompt.md`)];
  const yaml = yamlFile?.json();
  const prompt = promptFile && readMarkdown(promptFile);
  const parts = isRecord(yaml) ? [yaml, yaml.execution, yaml.context] : [];
  const fields: Record<string, unknown> = Object.assign({}, ...parts.filter(isRecord), prompt?.values);
  const inFiles = suite.files.flatMap((path) => {
    const file = folderOf(path) === `${at}graders/` && path.endsWith('.md') && suite.open(path);
    if (!file) return [];
    const { values, body } = readMarkdown(file);
    return { criteria: body, pattern: body, ...values };
  });
  const graders: Grader[] = [...[fields.graders].flat().filter(isRecord), ...inFiles];

  const name = textAt(fields, 'name') ?? fileNameOf(`${suite.path}/${at}`.replace(/\/+$/, ''));
  const runs = typeof fields.runs === 'number' ? fields.runs : DEFAULT_RUNS;
  const read = { ...emptyCase(slugOf(name), `case ${name}`), ...routingOf(graders), runs };
  const text = prompt?.body || textAt(fields, 'prompt');
  if (!text || !isBlank(fields.history_file))
    return { ...read, remarks: ['Left out, because it has no prompt, or continues an earlier conversation'] };
  read.text = text;

  for (const grader of graders.filter((each) => !isAboutSkills(each))) {
    const check = checkOf(grader);
    if (check) read.checks.push(check);
    else read.remarks.push(noSuchKind(`${grader.type}, with these options`));
  }
  const listed = (key: string) => [fields[key] ?? []].flat().map(String);
  Object.assign(read.allow, ...listed('allowed_tools').flatMap((tool) => permissionsFor(tool.replace(/\(.*/s, ''))));
  for (const folder of listed('add_dirs')) addFromSource(read, at + folder, suite.project(), folder.replace(/\/$/, ''));
  for (const key of NO_PLACE.filter((each) => !isBlank(fields[each]))) read.remarks.push(noPlaceFor(key));
  return read;
}
