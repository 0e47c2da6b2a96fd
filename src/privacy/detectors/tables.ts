import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { looksChosen } from '../passwords.js';
import { looksRandom } from '../randomness.js';
import { matchAt, textBefore } from '../scanning.js';
import { strengthOf } from './labels.js';

const LONGEST_ROW = 300;
const ROW_BEFORE = /[^\n"]*$/;
/** A table lies in one JSON string, so a double quote ends it. */
const REST_OF_HEADER = new RegExp(`[^\\n"]{0,${LONGEST_ROW}}(?=\\n)`, 'y');
const NEXT_ROW = new RegExp(`\\n([^\\n"]{1,${LONGEST_ROW}})`, 'y');
const ENDS_A_CELL = /[^\s|,;]{0,24}(?: [^\s|,;]{1,12})? {0,40}(?:[|\t,;]|\r?\n)/y;
const HEADING = /^[ *`]*((?:[^\s*`=:(]+ ){0,2}?)([^\s*`=:(]{0,40})[ *`\r]*$/;
const RULE = /^[\s|:+-]+$/;
const CELL = /^([ `]*)([!#-_a-~]{6,})[ `\r]*$/;

/** Finds the values in a column of passwords or keys: Markdown, CSV, TSV, or what a database's shell prints. */
export function findSecretColumns(text: string, hits: readonly KeywordHit[]): Match[] {
  const matches: Match[] = [];
  let readTo = 0;
  for (const { keyword, index } of hits) {
    if (index < readTo || !matchAt(ENDS_A_CELL, text, index + keyword.length)) continue;
    const rest = matchAt(REST_OF_HEADER, text, index)?.[0];
    readTo = index + (rest?.length ?? 0);
    if (rest === undefined) continue;
    const header = ROW_BEFORE.exec(textBefore(text, index, LONGEST_ROW))?.[0] + rest;
    const separator = [...'|\t,;'].find((each) => header.includes(each));
    const kinds = separator ? header.split(separator).map(kindOfColumn) : [];
    if (!separator || !kinds.some(Boolean) || kinds.includes(undefined)) continue;

    for (let row = matchAt(NEXT_ROW, text, readTo)?.[1]; row; row = matchAt(NEXT_ROW, text, readTo)?.[1]) {
      const cells = row.split(separator);
      if (cells.length !== kinds.length && !RULE.test(row)) break;
      for (const [column, cell] of cells.entries()) {
        const [, padding = '', value = ''] = CELL.exec(cell) ?? [];
        const [kind, start] = [kinds[column], readTo + 1 + padding.length];
        if (kind && (kind === 'password' ? looksChosen(value) : value.length >= 16 && looksRandom(value)))
          matches.push({ kind, start, end: start + value.length });
        readTo += 1 + cell.length;
      }
    }
  }
  return matches;
}

/** Empty for an ordinary column, and nothing if the cell is too long to be a heading. */
function kindOfColumn(cell: string): string | undefined {
  const [, before, word] = (cell.length <= 80 && HEADING.exec(cell)) || [];
  if (word === undefined) return undefined;
  const strength = strengthOf(word, before ?? '');
  return strength === 'password' ? 'password' : strength === 'secret' || strength === 'token' ? 'secret' : '';
}
