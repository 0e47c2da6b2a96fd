import { isMap, isNode, isScalar, isSeq, parseDocument, type YAMLError } from 'yaml';
import { type ConfigReading, NO_CONFIG } from './config.js';
import { encodingProblem } from './encoding.js';
import { duplicateKey, tooDeep } from './json.js';
import { LIMITS } from './limits.js';
import { pointerTo } from './pointer.js';
import type { Place } from './positions.js';
import { isError, type Problem } from './problem.js';
import { schemaAt, schemaProblems } from './schema-problems.js';
import { SCHEMAS } from './schemas/index.js';
import { type SourceFile, tooLarge } from './source-file.js';
import type { Config } from './types.js';

/** Reads `skill-compat.yml`. It is a module of its own so that a registry with none never loads the YAML parser. */
export function readConfig(file: SourceFile): ConfigReading {
  if (file.link) return { ...NO_CONFIG, problems: [linkedConfig] };
  const decoded = file.read();
  if (!decoded) return { ...NO_CONFIG, problems: [tooLarge] };
  const encoding = encodingProblem(decoded);
  const places: Place[] = [];
  const { value, mistakes } = decoded.valid ? parseYaml(decoded.text, places) : { value: {}, mistakes: [] };
  const problems = [...(encoding ? [encoding] : []), ...mistakes];
  return { text: decoded.text, places, problems, config: problems.some(isError) ? {} : (value as Config) };
}

const linkedConfig: Problem = {
  rule: 'stray-file',
  message: 'The configuration is a symbolic link, which is never followed.',
  remedy: 'Replace it with the file itself.',
};

const tooManyParts: Problem = {
  rule: 'limit-exceeded',
  message: `The configuration has over ${LIMITS.configParts} lines, keys and items.`,
  remedy: 'Shorten its lists. A source with no `name` accepts all of its skills.',
};

function parseYaml(text: string, places: Place[]): { value?: unknown; mistakes: Problem[] } {
  if (text.split(/[\r\n]+|[,[{]|[-?:] /, LIMITS.configParts + 1).length > LIMITS.configParts)
    return { mistakes: [tooManyParts] };
  // The parser's own check for repeated keys is quadratic, so `survey` does it.
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) return { mistakes: [pastedProblem(text) ?? syntaxProblem(error)] };
  const mistakes: Problem[] = [];
  survey(document.contents, { pointer: '', depth: 1 }, places, mistakes);
  if (mistakes.length > 0) return { mistakes };
  try {
    const value: unknown = document.toJS() ?? {};
    const problems = schemaProblems('config', value);
    const pasted = problems.length > 0 && typeof value === 'string' ? pastedProblem(text) : undefined;
    // Only a value that stands in one place can be respelled without laying the YAML out anew.
    return {
      value,
      mistakes: pasted
        ? [pasted]
        : problems.map((each) => (each.fix?.kind === 'remove' ? { ...each, fix: undefined } : each)),
    };
  } catch {
    const message = 'A value that starts with `*` is an alias in YAML, and this one is undefined or expands too far.';
    return { mistakes: [{ rule: 'json-syntax', message, remedy: 'Put the value in double quotes, or write it out.' }] };
  }
}

interface Position extends Pick<Place, 'pointer' | 'key'> {
  depth: number;
}

/** Records where each value stands, finds repeated keys, and keeps as text what only looks like a number. */
function survey(node: unknown, { pointer, key, depth }: Position, places: Place[], mistakes: Problem[]): void {
  if (!isNode(node) || !node.range) return;
  const [offset, end] = node.range;
  places.push({ pointer, offset, key, length: isScalar(node) ? end - offset : undefined });
  if (isScalar(node)) {
    // YAML reads the version 1.10 as 1.1, and the commit 12e4567 as infinity.
    const wantsText = schemaAt(SCHEMAS.config, pointer).type === 'string';
    if (wantsText && node.value !== null && typeof node.value !== 'string') node.value = node.source;
  } else if (depth > LIMITS.depth) {
    if (mistakes.length === 0) mistakes.push(tooDeep(offset));
  } else if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      survey(item, { pointer: pointerTo([index], pointer), depth: depth + 1 }, places, mistakes);
    }
  } else if (isMap(node)) {
    const seen = new Set<string>();
    for (const pair of node.items) {
      const name = String(pair.key);
      const [keyOffset = offset, keyEnd = offset] = (isNode(pair.key) && pair.key.range) || [];
      const position = { pointer: pointerTo([name], pointer), key: { offset: keyOffset, length: keyEnd - keyOffset } };
      if (seen.has(name)) mistakes.push({ ...duplicateKey(name), pointer: position.pointer, offset: keyOffset });
      seen.add(name);
      survey(pair.value, { ...position, depth: depth + 1 }, places, mistakes);
    }
  }
}

const PASTED: [RegExp, message: string, remedy: string][] = [
  [/^```/m, 'The YAML is inside a Markdown code fence.', 'Delete the lines with the fence.'],
  [
    /(?<=^[ -]{0,40}\w{1,40})：/m,
    'This colon is full-width, as a Chinese input method types it.',
    'Type an ASCII colon and a space.',
  ],
  [
    /(?<=^[ -]{0,40}(?:\w{1,40}:?)?)[\u00a0\u3000]/m,
    'This is a non-breaking or full-width space.',
    'Type an ordinary space.',
  ],
];

/** What comes along with a paste, and makes the parser complain of something else somewhere else. */
function pastedProblem(text: string): Problem | undefined {
  for (const [pattern, message, remedy] of PASTED) {
    const offset = text.search(pattern);
    if (offset !== -1) return { rule: 'json-syntax', offset, message, remedy };
  }
  return undefined;
}

const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_SCALAR_START: 'Put the value in double quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'Put a value that holds ": " in double quotes, and check the indentation.',
  MULTIPLE_DOCS: 'Delete the second `---`.',
};

function syntaxProblem(error: YAMLError): Problem {
  if (error.code === 'RESOURCE_EXHAUSTION') return tooDeep(error.pos[0]);
  return {
    rule: 'json-syntax',
    offset: error.pos[0],
    // The parser's own message may quote a piece of a secret.
    message: `This is not valid YAML (${error.code.toLowerCase().replaceAll('_', ' ')}).`,
    remedy: REMEDIES[error.code] ?? 'Check the indentation, the quotes, and the space after each colon.',
  };
}
