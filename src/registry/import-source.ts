import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode, encodingOf, encodingProblem } from '../format/encoding.js';
import { InputError } from '../format/errors.js';
import { foreignShapeOf, foreignShapeOfLines } from '../format/foreign/index.js';
import { type Parsed, parseJson } from '../format/json.js';
import { toStrictJson } from '../format/json-syntax.js';
import { LIMITS } from '../format/limits.js';
import { Locator } from '../format/positions.js';
import type { Problem } from '../format/problem.js';
import { readYaml } from '../format/yaml-syntax.js';
import type { ImportFile, ImportFolder, ImportSource } from '../importers/importer.js';
import { en } from '../messages/index.js';
import { toSlashes } from './files.js';
import { projectAround } from './import-project.js';

/** A file or folder of another tool, opened for the importers, which cannot touch the disk themselves. */
export function openImportSource(path: string): ImportSource {
  return statSync(path).isDirectory() ? openFolder(path) : openFile(path);
}

function openFolder(folder: string): ImportFolder {
  const list = (inside: string): string[] =>
    readdirSync(join(folder, inside), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isFile()) return [inside + entry.name];
      return entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules'
        ? list(`${inside}${entry.name}/`)
        : [];
    });
  return {
    kind: 'folder',
    path: toSlashes(folder),
    files: list('').sort(),
    project: () => projectAround(folder),
    open(relativePath) {
      const path = join(folder, relativePath);
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? openFile(path) : undefined;
    },
  };
}

function openFile(location: string): ImportFile {
  const path = toSlashes(location);
  const { text, value, problems } = readWhole(location);
  const lines = () => readLines(location);
  return {
    kind: 'file',
    path,
    shape: (problems ? foreignShapeOfLines(lines()) : foreignShapeOf(value))?.id,
    json() {
      const [problem] = problems ?? [];
      if (!problem) return value;
      const { line, column } = new Locator(text, []).positionOf(problem.offset ?? 0);
      const { message, remedy } = en.finding(problem);
      throw new InputError(`${path}:${line}:${column}: ${message} ${remedy}`);
    },
    text: () => text,
    project: () => projectAround(dirname(location)),
    lines,
    beside: {
      names: () => readdirSync(dirname(location)).sort(),
      open(relativePath) {
        const neighbour = join(dirname(location), relativePath);
        return existsSync(neighbour) ? openImportSource(neighbour) : undefined;
      },
    },
  };
}

const tooLarge: Problem = { rule: 'limit-exceeded', code: 'too-large-to-import' };

function readWhole(location: string): Parsed & { text: string } {
  if (statSync(location).size > LIMITS.importBytes) return { text: '', problems: [tooLarge] };
  const decoded = decode(readFileSync(location));
  const problem = decoded.valid ? undefined : encodingProblem(decoded);
  if (problem) return { text: decoded.text, problems: [problem] };
  if (/\.ya?ml$/i.test(location)) return { text: decoded.text, ...parseYaml(decoded.text) };
  const parsed = parseJson(decoded.text);
  // The file is only read, so its comments and trailing commas do no harm.
  const text = parsed.problems?.every(({ fix }) => fix?.kind === 'strict-json')
    ? toStrictJson(decoded.text)
    : undefined;
  return text === undefined ? { text: decoded.text, ...parsed } : { text, ...parseJson(text) };
}

function parseYaml(text: string): Parsed {
  const { document, mistake } = readYaml(text, { merge: true });
  if (mistake) return { problems: [mistake] };
  try {
    return { value: document.toJS() };
  } catch {
    return { problems: [{ rule: 'json-syntax', code: 'yaml-alias' }] };
  }
}

function* readLines(location: string): Generator<string> {
  const descriptor = openSync(location, 'r');
  try {
    const chunk = Buffer.allocUnsafe(1024 * 1024);
    let decoder: TextDecoder | undefined;
    let unfinished = '';
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      const bytes = chunk.subarray(0, size);
      decoder ??= new TextDecoder(encodingOf(bytes).name);
      const [first = '', ...rest] = decoder.decode(bytes, { stream: true }).split('\n');
      unfinished += first;
      if (unfinished.length > LIMITS.lineCharacters) {
        throw new InputError(
          `${toSlashes(location)} has a line of over ${LIMITS.lineCharacters} characters, which no transcript has. Check that it is the right file.`,
        );
      }
      for (const next of rest) {
        yield withoutReturn(unfinished);
        unfinished = next;
      }
    }
    if (unfinished !== '') yield withoutReturn(unfinished);
  } finally {
    closeSync(descriptor);
  }
}

const withoutReturn = (line: string) => (line.endsWith('\r') ? line.slice(0, -1) : line);
