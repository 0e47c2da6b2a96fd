import { Lexer, Parser, parseDocument } from 'yaml';
import { LIMITS } from './limits.js';
import { isRecord } from './values.js';

/** Far above any real frontmatter, and low enough that the YAML parser cannot stall. */
const MAX_CHARACTERS = 64 * 1024;
const MAX_FIELDS = 50;

export interface Field {
  key: string;
  line: number;
  /** As written after the colon, with the lines that continue it. */
  source: string;
  /** A Chinese keyboard typed the colon, which YAML does not take for one. */
  hasWideColon: boolean;
}

export interface Header {
  /** `late`: something stands before the first `---`. `unclosed`: there is no second one. */
  state: 'present' | 'late' | 'unclosed' | 'absent';
  /** If the YAML is broken, as much as can be read line by line. */
  values: Record<string, unknown>;
  fields: Field[];
  syntaxError?: { line: number; reason: string };
  body: string;
  /** The line of the file on which the body starts. */
  bodyLine: number;
}

const isFence = (line: string) => line.trimEnd() === '---';

/** Splits a SKILL.md, however broken. */
export function readHeader(text: string): Header {
  const lines = text.split(/\r?\n/);
  const start = lines.findIndex((line) => line.trim() !== '');
  const none = { values: {}, fields: [], body: lines.join('\n'), bodyLine: 1 };
  if (lines[start]?.trim() !== '---') return { state: 'absent', ...none };
  const end = lines.findIndex((line, index) => index > start && isFence(line));
  if (end < 0) return { state: 'unclosed', ...none };

  const inside = lines.slice(start + 1, end);
  const fields = splitFields(inside, start + 2);
  const parsed = parseYaml(inside.join('\n'), start + 2);
  return {
    state: isFence(lines[0] ?? '') ? 'present' : 'late',
    ...('values' in parsed ? parsed : { ...parsed, values: readEach(fields) }),
    fields,
    body: lines.slice(end + 1).join('\n'),
    bodyLine: end + 2,
  };
}

function splitFields(lines: readonly string[], firstLine: number): Field[] {
  const fields: Field[] = [];
  for (const [index, line] of lines.entries()) {
    const key = /^([\w-]+)(?::(?=\s|$)|：)/.exec(line)?.[1];
    const last = fields.at(-1);
    if (key)
      fields.push({
        key,
        line: firstLine + index,
        source: line.slice(key.length + 1),
        hasWideColon: line[key.length] === '：',
      });
    else if (last && !line.startsWith('#')) last.source += `\n${line}`;
  }
  return fields;
}

export function parseYaml(yaml: string, firstLine: number): Pick<Header, 'values'> | Pick<Header, 'syntaxError'> {
  const fail = (reason: string, offset = 0) => ({
    syntaxError: { reason, line: firstLine + yaml.slice(0, offset).split('\n').length - 1 },
  });
  if (yaml.length > MAX_CHARACTERS) return fail(`over ${MAX_CHARACTERS} characters`);
  if (nestsTooDeep(yaml)) return fail(`over ${LIMITS.depth} levels of nesting`);
  try {
    const document = parseDocument(yaml, { prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    // The parser's own message may quote a piece of a secret.
    if (error) return fail(error.code.toLowerCase().replaceAll('_', ' '), error.pos[0]);
    const values: unknown = document.toJS() ?? {};
    return isRecord(values) ? { values } : fail('not a set of `key: value` lines');
  } catch {
    return fail('a value that starts with `*` is an alias');
  }
}

/** Composing a document recurses, and Node can abort rather than throw when that fills the stack. */
function nestsTooDeep(yaml: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(yaml)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > LIMITS.depth) return true;
  }
  return false;
}

/** Each field on its own, so that a mistake in one does not hide the others. */
function readEach(fields: readonly Field[]): Record<string, unknown> {
  const read = (source: string) => {
    const parsed = parseYaml(`value: ${source}`, 1);
    return 'values' in parsed ? parsed.values.value : source.trim().replace(/\s+/g, ' ');
  };
  return Object.fromEntries(fields.slice(0, MAX_FIELDS).map(({ key, source }) => [key, read(source)]));
}
