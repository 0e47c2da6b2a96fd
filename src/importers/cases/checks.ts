import { patternOf, staysInside } from '../../format/checks.js';
import { quote } from '../../format/problem.js';
import { squash } from '../../format/spelling.js';
import type { MachineCheck } from '../../format/types.js';
import { isRecord } from '../../format/values.js';

/** A check that another tool's machine decides, in that tool's words. */
export interface Assertion {
  type: string;
  value?: unknown;
  file?: string | undefined;
  flags?: string | undefined;
  not?: boolean | undefined;
  /** What the author called it. */
  text?: string | undefined;
}

type Form = Pick<MachineCheck, 'kind' | 'value'> & { /** Completes "The answer …". */ does: string };

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Other tools' `^` and `$` are the ends of the whole text, unless they say `m`. Ours are those of a line. */
function ourPattern(written: string, flags = ''): string {
  const [prefix = '', inline = ''] = /^\(\?([ims]+)\)/.exec(written) ?? [];
  const all = flags + inline;
  const ends: Record<string, string> = all.includes('m') ? {} : { '^': '(?<![^])', $: '(?![^])' };
  const pattern = written.slice(prefix.length).replace(/\\.|\[(?:\\.|[^\]\\])*\]|[$^]/gs, (part) => ends[part] ?? part);
  const kept = [...'is'].filter((flag) => all.includes(flag)).join('');
  return kept ? `(?${kept})${pattern}` : pattern;
}

const matching = (pattern: string, flags: string | undefined, does: string): Form => ({
  kind: 'matches',
  value: ourPattern(pattern, flags),
  does,
});

function formOf(type: string, value: unknown, flags: string | undefined): Form | undefined {
  if (/^(?:is|valid)json$|^json(?:valid|schema)$/.test(type))
    return value === undefined || isRecord(value) ? { kind: 'valid-json', value, does: 'is valid JSON' } : undefined;
  const items = [value].flat().map((each) => (['string', 'number'].includes(typeof each) ? String(each) : ''));
  const [text, another] = items;
  if (!text || items.includes('')) return undefined;

  const [, anyCase, quantity] = /^(i?)(?:contains?|includes?)(any|all)?$/.exec(type) ?? [];
  if (anyCase !== undefined) {
    const caseFlag = anyCase || flags;
    const does = `has ${items.map(quote).join(quantity === 'any' ? ' or ' : ' and ')}`;
    if (another === undefined && !caseFlag) return { kind: 'contains', value: text, does };
    if (another === undefined || quantity === 'any') return matching(items.map(literal).join('|'), caseFlag, does);
    return (
      (quantity && matching(`^${items.map((item) => `(?=[^]*${literal(item)})`).join('')}`, caseFlag, does)) ||
      undefined
    );
  }
  if (another !== undefined) return undefined;
  if (/^(?:regexp?|match(?:es)?)(?:match|regex)?$/.test(type)) return matching(text, flags, `matches ${quote(text)}`);
  if (type === 'startswith') return matching(`^${literal(text)}`, flags, `starts with ${quote(text)}`);
  return type === 'equals' ? matching(`^${literal(text)}$`, flags, `is ${quote(text)}`) : undefined;
}

/** One file, and no pattern of names. */
const isOneFile = (path: string) => staysInside(path) && !/[*?[{<~]/.test(path);

/** The same check as one of our kinds, if there is one that decides exactly alike. */
export function machineCheck(assertion: Assertion): MachineCheck | undefined {
  const spelled = squash(assertion.type);
  const not = spelled.includes('not') !== Boolean(assertion.not) || undefined;
  const type = spelled.replace(/(?:does)?not/, '').replace(/^(?:output|response|text|trajectory:)/, '');
  const { value } = assertion;
  const file = (assertion.file ?? (type === 'fileexists' && typeof value === 'string' ? value : undefined))?.replace(
    /^\.\//,
    '',
  );
  if (file === undefined ? type.startsWith('file') : !isOneFile(file)) return undefined;
  const worded = (statement: string) => assertion.text ?? (not ? `Not so: ${statement}.` : `${statement}.`);

  if (type === 'fileexists') return { text: worded(`${file} is there`), kind: 'file-exists', file, not };
  if (/^tool(?:used|called)$/.test(type))
    return typeof value === 'string' && /^[\w-]+$/.test(value)
      ? {
          text: worded(`The client calls ${value}`),
          kind: 'tool-used',
          value: TOOL_KINDS[value.toLowerCase()] ?? value,
          not,
        }
      : undefined;
  if (type === 'commandsucceeds')
    return typeof value === 'string'
      ? { text: worded(`${quote(value)} succeeds`), kind: 'command', value, not }
      : undefined;

  const form = formOf(type.replace(/^file/, ''), value, assertion.flags);
  if (!form || (form.kind === 'matches' && !isPattern(String(form.value)))) return undefined;
  return { text: worded(`${file ?? 'The answer'} ${form.does}`), kind: form.kind, value: form.value, file, not };
}

/** Claude Code's names for tools that stand alone in their kind, so that the check holds in every client. */
const TOOL_KINDS: Record<string, string> = { bash: 'command', read: 'read' };

function isPattern(value: string): boolean {
  try {
    return Boolean(patternOf(value));
  } catch {
    return false;
  }
}

export const noSuchKind = (type: string): string => `Left out, a check that a plan has no kind for (${quote(type)})`;
