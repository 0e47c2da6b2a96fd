import type { Match, Span } from '../leak.js';
import { looksRandom } from '../randomness.js';
import { allMatches } from '../scanning.js';

const FENCE = /-{0,5} ?(BEGIN|END) [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?(?: ?-{1,5})?/g;
const WORD = /[A-Za-z\d+/=]+/g;
const HEADERS = /^(?:\s{0,40}(?:Proc-Type|DEK-Info|Version|Comment): [^\n"]{0,100}){1,4}/;
const WIDEST_GAP = 80;
const LONGEST_KEY = 20_000;

/** Finds PEM and PGP private keys, also when one fence is cut off or each line is quoted, numbered or a string. */
export function findPrivateKeys(text: string): Match[] {
  const fences = allMatches(FENCE, text).map(({ 0: found, 1: side, index }) => ({
    opens: side === 'BEGIN',
    start: index,
    end: index + found.length,
  }));

  return fences.flatMap((fence, i) => {
    const previous = fences[i - 1];
    const next = fences[i + 1];
    if (fence.opens)
      return joinUnlessQuoted(text, keyAfter(text, fence, next?.start ?? text.length, next?.opens ? undefined : next));
    const words = wordsBetween(text, Math.max(previous?.end ?? 0, fence.start - LONGEST_KEY), fence.start).reverse();
    const lines = keyLines(text, fence, words, 2).reverse();
    return lines.length === 0 ? [] : joinUnlessQuoted(text, [...lines, fence]);
  });
}

function keyAfter(text: string, fence: Span, limit: number, closing: Span | undefined): Span[] {
  const body = text.slice(fence.end, Math.min(limit, fence.end + LONGEST_KEY));
  const opening = { start: fence.start, end: fence.end + (HEADERS.exec(body)?.[0].length ?? 0) };
  const lines = keyLines(text, opening, wordsBetween(text, opening.end, fence.end + body.length), 0);
  const last = lines.at(-1);
  if (!last) return [];
  return closing && closing.start - last.end <= WIDEST_GAP && !text.slice(last.end, closing.start).includes('"')
    ? [opening, ...lines, closing]
    : [opening, ...lines];
}

function wordsBetween(text: string, from: number, to: number): Span[] {
  return allMatches(WORD, text.slice(from, to)).map(({ 0: word, index }) => ({
    start: from + index,
    end: from + index + word.length,
  }));
}

/** The Base64 lines that lead away from a fence. A key's last line and a PGP checksum may be short. */
function keyLines(text: string, fence: Span, words: readonly Span[], shortLinesFirst: number): Span[] {
  const lines: Span[] = [];
  let fullLines = 0;
  for (const word of words) {
    const value = text.slice(word.start, word.end);
    if (/^(?:[\d+]+|\d*[Ee]\+?\d*|true|false|null)$/.test(value)) continue;
    const near = lines.at(-1) ?? fence;
    if (Math.max(word.start - near.end, near.start - word.end) > WIDEST_GAP) break;
    if (value.length >= 20 && /[a-z]/.test(value) && /[A-Z]/.test(value)) fullLines++;
    else if (fullLines > 0 || lines.length >= shortLinesFirst) {
      const isLastLine = fullLines > 0 && text[word.start - 1] === '\n' && word.start > near.end && looksRandom(value);
      return isLastLine ? [...lines, word] : fullLines > 0 ? lines : [];
    }
    lines.push(word);
  }
  return fullLines > 0 ? lines : [];
}

function joinUnlessQuoted(text: string, spans: readonly Span[]): Match[] {
  const matches: Match[] = [];
  for (const { start, end } of spans) {
    const last = matches.at(-1);
    if (last && !text.slice(last.end, start).includes('"')) last.end = end;
    else matches.push({ kind: 'private-key', start, end });
  }
  return matches;
}
