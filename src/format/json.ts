import { createScanner, visit } from 'jsonc-parser';
import { syntaxProblems } from './json-syntax.js';
import { LIMITS } from './limits.js';
import { pointerTo } from './pointer.js';
import { firstProblems, type Problem } from './problem.js';

export type Parsed = { value: unknown; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** Strict JSON. The native parser does the work, and the slower one that knows positions only explains failures. */
export function parseJson(text: string): Parsed {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { problems: nestingProblems(text) ?? syntaxProblems(text) };
  }
  // JSON.parse keeps the last of two equal keys. If as many keys survive as the text can hold, none was lost.
  if (countKeys(value, 1) === mostKeysIn(text)) return { value };
  const problems = nestingProblems(text) ?? duplicateKeys(text);
  return problems.length > 0 ? { problems } : { value };
}

/** NaN if the value is nested too deeply. */
function countKeys(value: unknown, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > LIMITS.depth) return Number.NaN;
  let keys = 0;
  if (Array.isArray(value)) for (const item of value) keys += countKeys(item, depth + 1);
  else for (const key in value) keys += 1 + countKeys((value as Record<string, unknown>)[key], depth + 1);
  return keys;
}

const QUOTE = 0x22;
const SPACE = 0x20;
const BACKSLASH = 0x5c;

/** Every key ends in a quote and a colon. Text inside a string can only make this count too high. */
function mostKeysIn(text: string): number {
  let keys = 0;
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= SPACE) before--;
    const escaped = text.charCodeAt(before - 1) === BACKSLASH && text.charCodeAt(before - 2) !== BACKSLASH;
    if (text.charCodeAt(before) === QUOTE && !escaped) keys++;
  }
  return keys;
}

/** Checked without recursion, before any parser that recurses sees the text. */
export function nestingProblems(text: string): Problem[] | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token === closers.at(-1)) closers.pop();
    if (closers.length > LIMITS.depth) return [tooDeep(scanner.getTokenOffset())];
  }
  return undefined;
}

export const tooDeep = (offset: number): Problem => ({ rule: 'limit-exceeded', code: 'too-deep', pointer: '', offset });

function duplicateKeys(text: string): Problem[] {
  const repeats: { key: string; pointer: string; offset: number }[] = [];
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (key, offset, _length, _line, _column, path) => {
      if (open.at(-1)?.has(key)) repeats.push({ key, offset, pointer: pointerTo([...path(), key]) });
      open.at(-1)?.add(key);
    },
  });
  return firstProblems(repeats, (repeat): Problem => ({ rule: 'duplicate-key', code: 'duplicate-key', ...repeat }));
}
