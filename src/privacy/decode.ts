import { matchAt } from './scanning.js';
import { applyEdits, type Edit, type View, viewOf } from './view.js';

/** The ways to read a text. The first is the usual one; a second is added where codes could hide a boundary. */
export function decodedViews(source: string): View[] {
  const unescaped = applyEdits(viewOf(source), backslashEscapes(source));
  if (!MAY_HAVE_CODES.test(unescaped.text)) return [unescaped];

  // A colour code can split a token or separate two; "%2F" can be part of a password or a path's separator.
  const joined = replaceAll(unescaped, INVISIBLE, () => '');
  const separated = replaceAll(unescaped, INVISIBLE, () => ' ');
  const narrowed = replaceAll(separated, FULL_WIDTH_CHARACTER, (character) => character.normalize('NFKC'));
  const decoded = replaceAll(narrowed, WEB_ESCAPE, decodeWebEscape);
  return decoded.text === joined.text ? [joined] : [joined, decoded];
}

const ESC = '\u001b';
const FULL_WIDTH = '０-９Ａ-Ｚａ-ｚ＠．－＋＿';
const FULL_WIDTH_CHARACTER = new RegExp(`[${FULL_WIDTH}]`, 'g');
const MAY_HAVE_CODES = new RegExp(String.raw`[${ESC}${FULL_WIDTH}%&\u200b\u2060\ufeff]|\[\d`);
// Terminals and editors drop or spell out the escape character, so a colour code counts without it too.
const INVISIBLE = new RegExp(
  String.raw`${ESC}\[[\d;?]{0,24}[A-Za-z]|(?:\^\[|\\e|\\033|␛|\ufffd)?\[\d[\d;]{0,23}m|[\u200b\u2060\ufeff]`,
  'g',
);
const WEB_ESCAPE =
  /%(?:25)?(?:0[9AD]|[2-7][\dA-F])|%[CD][\dA-F]%[89AB][\dA-F]|%E[1-9](?:%[89AB][\dA-F]){2}|&(?:quot|amp|apos|#\d\d|#x[2-7][\dA-F]);/gi;
const ENTITIES: Record<string, string> = { '&quot;': '"', '&amp;': '&', '&apos;': "'" };

function decodeWebEscape(code: string): string {
  if (code.startsWith('&#')) return String.fromCharCode(Number(`0${code.slice(2, -1)}`));
  if (code.startsWith('&')) return ENTITIES[code.toLowerCase()] ?? code;
  try {
    return decodeURIComponent(code.replace(/^%25(?=.)/, '%'));
  } catch {
    return code;
  }
}

function replaceAll(view: View, pattern: RegExp, replace: (found: string) => string): View {
  const edits = Array.from(view.text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    replacement: replace(found),
  }));
  return applyEdits(view, edits);
}

const ONE_LETTER_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const HEX_ESCAPE = /u[\dA-Fa-f]{4}|x[01][\dA-Fa-f]/y;
const HOME_FOLDER = /(?:users|home|documents and settings)\\/iy;
const LONGEST_USER_FOLDER = 64;

/**
 * Each level of JSON doubles the backslashes, so a run of any length counts as one. A text then reads the same at
 * every depth, even when it is cut off, and no span can begin or end inside an escape.
 */
function backslashEscapes(text: string): Edit[] {
  const edits: Edit[] = [];
  // The two separators around the name in C:\Users\nina\temp are no line break and no tab.
  let path = { separators: 0, runLength: 0, until: 0 };
  let end = 0;
  for (let start = text.indexOf('\\'); start >= 0; start = text.indexOf('\\', end)) {
    end = start + 1;
    while (text[end] === '\\') end++;
    const runLength = end - start;
    const next = text[end] ?? '';
    const inPath = path.separators > 0 && runLength === path.runLength && start < path.until;
    if (inPath) path.separators--;

    let replacement = '\\';
    if (next === '"' || next === '/' || next === "'" || next === '\n') {
      replacement = next;
      end++;
    } else if (!inPath && matchAt(HEX_ESCAPE, text, end)) {
      // The escape's own backslashes are a power of two. Any before them are a real one, as in a path.
      const own = runLength & -runLength;
      if (own < runLength) edits.push({ start, end: end - own, replacement });
      start = end - own;
      replacement = String.fromCharCode(Number.parseInt(text.slice(end + 1, HEX_ESCAPE.lastIndex), 16));
      end = HEX_ESCAPE.lastIndex;
    } else if (matchAt(HOME_FOLDER, text, end)) {
      const from = HOME_FOLDER.lastIndex;
      const quote = text.slice(from, from + LONGEST_USER_FOLDER).indexOf('"');
      path = { separators: 2, runLength, until: from + (quote < 0 ? LONGEST_USER_FOLDER : quote) };
    } else if (!inPath) {
      const control = ONE_LETTER_ESCAPES[next] ?? (runLength % 2 === 1 && (next === 'b' || next === 'f') ? '\f' : '');
      if (control) {
        replacement = control;
        end++;
      }
    }
    // Backslashes at the end vanish, as they do before the closing quote of the same text in JSON.
    if (next === '') edits.push({ start, end, replacement: '' });
    else if (end - start > 1) edits.push({ start, end, replacement });
  }
  return edits;
}
