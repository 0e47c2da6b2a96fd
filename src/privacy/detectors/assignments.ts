import { matchAt } from '../scanning.js';

/** What follows a label, in whichever syntax. */
export interface Assignment {
  /** `assigned` by a sign or a tag, `stated` in a sentence, or merely `adjacent`. */
  link: 'assigned' | 'stated' | 'adjacent';
  /** An equals sign with no space around it, as in a shell or a query string. */
  isTight: boolean;
  /** The quote that opens the value, or ''. */
  quote: string;
  start: number;
  /** The value's first word, cut short if it is long. */
  value: string;
  /** The same, but up to the closing quote if there is one. */
  phrase: string;
  /** Set if the value is a JSON number: where the closing quote of its key is. */
  quoteAt?: number;
}

const GAP = '[ \\t]{0,40}';
const LINE_BREAK = '(?:\\r?\\n){1,2}[ \\t]{0,40}';
const CLOSER = `(?:["'\`]\\]?|\\*{1,2}|\\](?= =>)|[】」』》〕］])?`;
const REMARK = `(?: ?[(（][^()（）"\\n]{1,24}[)）]| for [\\w@.'/-]{1,40}(?=:))?`;
const SIGN = '(?::=|=>|(?<=\\w):-(?=\\w)|[=:：＝]|[|]{2}|[?]{2})';
const ASSIGNED = [
  // A name and a value as two fields: Kubernetes, HAR files, .NET settings.
  `(?:,|,?\\s{1,40})["']?[Vv]alue["']?${GAP}[:=]${GAP}`,
  // A typed declaration, and Python's auth=('name', 'password').
  `:${GAP}(?:str|string|String|SecretStr)${GAP}=${GAP}`,
  `(?<=auth)=\\w{0,20}\\(["'][\\w@.-]{1,64}["'], ?`,
  // A sign, with the value beside it or on the next line, as YAML allows.
  `${REMARK}${GAP}${SIGN}\\*{0,2}${GAP}(?:[|>]-?(?=\\r?\\n))?(?:${LINE_BREAK}(?:(?<=[ \\t])|(?=")))?`,
  // An XML element.
  '>\\s{0,40}(?=[^\\s<>]{1,512}\\s{0,40}</)',
].join('|');
const STATED = [
  " (?:is|was|set to|ist|lautet|est|es|é|è|—):? | (?=')",
  `${GAP}(?:就?是|设?置?[为為]|改成|[はが는은])${GAP}[:：]?${GAP}`,
  // A table with the label in one cell and the value in the next.
  `(?<=(?:^|[\\n"])[|][^\\n|"]{1,40})${GAP}[|]${GAP}(?=[^\\s|]{6,100}${GAP}[|])`,
  // Chinese needs no word or space between a label and its value.
  '(?<=[^ -~]) ?(?=[A-Za-z\\d])',
].join('|');
const ADJACENT = [
  `,\\s{0,40}(?=["'])|\\(${GAP}(?=["'])`,
  `${GAP}[|]${GAP}|:?${LINE_BREAK}(?:- )?`,
  ' (?:provided|used):? |[ \\t]{1,40}',
].join('|');
/** What a value may be wrapped in: a list, Go's map of headers, a call, a string's prefix, a template's brackets. */
const WRAPPER = `(?:\\[\\s{0,40}(?=["'])|(?<=\\w:)\\[(?!redacted:)|[A-Za-z]{3,12}\\((?=["'])|[bfru](?=["'])|<(?=\\w{20}))?`;
const OPENER = `${WRAPPER}(["'\`“„«「『]?)`;
const SCHEME = '(?:(?:Bearer|bearer|Token|token|Bot|Basic|Key|ApiKey|Api-Key|SSWS|OAuth|Splunk|DeepL-Auth-Key) )?';
const LINK = new RegExp(`${CLOSER}(?:(${ASSIGNED})|(${STATED})|${ADJACENT})${OPENER}${SCHEME}`, 'y');

/** In `auth=token=…` the inner label is the one to judge by. */
const INNER_LABEL = /[a-z_-]{0,24}(?:key|token|secret|password|pwd|auth)[=:>]/iy;
const SAMPLE_LENGTH = 100;
const VALUE_CHARACTER = '[!#-&(-_a-~]';
const SAMPLE = new RegExp(`${VALUE_CHARACTER}{4,${SAMPLE_LENGTH}}`, 'y');
const PIECE = new RegExp(`${VALUE_CHARACTER}{0,${2 * SAMPLE_LENGTH}}`, 'y');
const QUOTED_PHRASE = /[ !#-&(-_a-~]{4,100}/y;
/** Google shows an app password as four groups of four letters. */
const GROUPED_PHRASE = /[a-z]{4}(?: [a-z]{4}){3}(?![\w ])/y;
const AFTER_KEY = /\s*:/y;
const AFTER_STRING = /\s*[,:\]}]/y;
const JSON_NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?=[\s,}]|$)/y;
const JSON_SYNTAX = /[[\]{},:]|true|false|null|-?\d[\d.eE+-]*(?:[\s,}\]]|$)/y;
const NEXT_FIELD = /[&;,][\w.-]{1,40}[=:]|<\/|&&/;
const TRAILING_PUNCTUATION = '.,;:)]}>\\';

export function readAssignment(text: string, labelEnd: number): Assignment | undefined {
  const found = matchAt(LINK, text, labelEnd);
  if (!found) return undefined;
  const [linkText, assigned, stated, quote = ''] = found;
  const start = labelEnd + linkText.length;
  const link = assigned !== undefined ? 'assigned' : stated !== undefined ? 'stated' : 'adjacent';
  const isTight = assigned === '=';

  const lastQuote = linkText.lastIndexOf('"');
  if (lastQuote >= 0) {
    const quoteAt = labelEnd + lastQuote;
    const isKey = quote === '' && matchAt(AFTER_KEY, text, quoteAt + 1);
    const number = isKey ? matchAt(JSON_NUMBER, text, start)?.[0] : undefined;
    if (number) return { link, isTight, quote, start, value: number, phrase: number, quoteAt };
    // The text may be outside the strings of a JSON document here, where a marker cannot stand.
    if (quote === '"' ? matchAt(AFTER_STRING, text, quoteAt + 1) : matchAt(JSON_SYNTAX, text, start)) return undefined;
  }
  if (matchAt(INNER_LABEL, text, start)) return undefined;

  const sample = matchAt(SAMPLE, text, start)?.[0];
  const phrase = phraseAt(text, start, quote);
  if (!sample && !phrase) return undefined;
  const value = phrase === undefined ? cutAtNextField(sample ?? '') : (sample ?? '');
  return { link, isTight, quote, start, value, phrase: phrase ?? value };
}

function phraseAt(text: string, start: number, quote: string): string | undefined {
  if (quote === '') return matchAt(GROUPED_PHRASE, text, start)?.[0];
  const phrase = matchAt(QUOTED_PHRASE, text, start)?.[0];
  return phrase && text[start + phrase.length] === quote ? phrase : undefined;
}

/** Where the whole value ends. Only a password may hold spaces. */
export function valueEnd(
  text: string,
  { start, phrase, value, quote, quoteAt }: Assignment,
  mayHoldSpaces: boolean,
): number {
  if (quoteAt !== undefined || (mayHoldSpaces && phrase !== value)) return start + phrase.length;
  let end = start + value.length;
  if (quote !== '' && text[end] === quote) return end;
  // Only a sample was judged. The rest is read piece by piece, so that a line of many fields is not read many times.
  for (let from = start; from < text.length; from += SAMPLE_LENGTH) {
    const piece = matchAt(PIECE, text, from)?.[0] ?? '';
    const next = piece.search(NEXT_FIELD);
    end = from + (next < 0 ? piece.length : next);
    if (next >= 0 || piece.length < 2 * SAMPLE_LENGTH) break;
  }
  return start + Math.max(value.length, cutAtNextField(text.slice(start, end)).length);
}

function cutAtNextField(word: string): string {
  const next = word.search(NEXT_FIELD);
  let end = next < 0 ? word.length : next;
  while (end > 0 && TRAILING_PUNCTUATION.includes(word.charAt(end - 1))) end--;
  // An ellipsis marks a value that is already shortened.
  return word.startsWith('...', end) ? word.slice(0, end + 3) : word.slice(0, end);
}
