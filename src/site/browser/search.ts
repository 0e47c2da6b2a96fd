// A script of its own, loaded at the first search. The build appends the registry's skills to it.
import MiniSearch from 'minisearch';
import type { SearchableSkill } from '../listing.js';

/** The places of the matching entries, best first. `isExact` is false where none has every word. */
export type Search = (query: string) => { found: number[]; isExact: boolean };

declare global {
  interface Window {
    skills?: SearchableSkill[];
    searchOf?: (entries: readonly { skill: number; text: string }[]) => Search;
  }
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

/** Chinese has no spaces, so every two neighbouring characters count as a word. A lone one matches as a prefix. */
function wordsOf(text: string, isQuery: boolean): string[] {
  const paired = text.normalize('NFKC').replace(UNSPACED, (run) => {
    const pairs = [...run].map((character, at, all) => character + (all[at + 1] ?? ''));
    return ` ${(isQuery && pairs.length > 1 ? pairs.slice(0, -1) : pairs).join(' ')} `;
  });
  return paired.match(/\d+(?:\.\d+)+|[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A row carries only the first digits of a digest or a commit. */
const stemOf = (word: string) =>
  word
    .toLowerCase()
    .replace(/^([0-9a-f]{12})[0-9a-f]+$/, '$1')
    .replace(/(?<=[a-z]{2}[a-rt-z])s$/, '');

window.searchOf = (entries) => {
  const index = new MiniSearch({
    fields: ['name', 'purpose', 'text'],
    tokenize: (text) => wordsOf(text, false),
    processTerm: stemOf,
    searchOptions: { prefix: true, boost: { name: 3 }, tokenize: (text) => wordsOf(text.replace('sha256:', ''), true) },
  });
  index.addAll(
    entries.map(({ skill, text }, id) => {
      const [name, purpose] = window.skills?.[skill] ?? [];
      return { id, name, purpose, text };
    }),
  );
  return (query) => {
    const exact = index.search(query, { combineWith: 'AND' });
    const results =
      exact.length > 0 ? exact : index.search(query, { fuzzy: (word) => (word.length > 4 ? 0.25 : false) });
    return { found: results.map(({ id }) => id), isExact: exact.length > 0 };
  };
};
