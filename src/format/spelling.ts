import { distance } from 'fastest-levenshtein';

/** Drops what people vary without meaning to: letter case, character width, spaces, hyphens and underscores. */
export function squash(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}_]/gu, '');
}

/** Equal for wordings that differ only in letter case, spacing or punctuation. */
export const wordingKey = (text: string): string => squash(text).replace(/\p{P}/gu, '');

/** Trims white space, and the invisible characters that come along with a paste. */
export function trimInvisible(text: string): string {
  const invisible = /[\s\p{Cf}]/u;
  let start = 0;
  let end = text.length;
  while (start < end && invisible.test(text.charAt(start))) start++;
  while (end > start && invisible.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The choice that is the same word as `text`, such as `awaiting-input` for "Awaiting input". */
export function sameWord<Choice extends string>(text: string, choices: readonly Choice[]): Choice | undefined {
  const typed = squash(text);
  return choices.find((choice) => squash(choice) === typed);
}

/** The choice that `text` is probably a slip for. It is a guess: suggest it, never apply it. */
export function nearestWord<Choice extends string>(text: string, choices: readonly Choice[]): Choice | undefined {
  const typed = squash(text);
  if (typed.length === 0 || typed.length > 200) return undefined;
  const ranked = choices
    .map((choice) => ({ choice, word: squash(choice), edits: distance(typed, squash(choice)) }))
    .sort((a, b) => a.edits - b.edits);
  const close = ranked.find(({ word, edits }) => edits <= Math.max(1, Math.round(word.length / 3)));
  const overlapping = ranked.find(({ word }) => typed.length > 2 && (word.startsWith(typed) || typed.startsWith(word)));
  return (close ?? overlapping)?.choice;
}

/** Any address of a GitHub repository, or of a folder in it, as `owner/repo`. Any other source is only trimmed. */
export function normaliseSource(text: string): string {
  const source = trimInvisible(text);
  const onGitHub =
    /^(?:(?:https?:\/\/|ssh:\/\/git@)?(?:www\.)?github\.com\/|(?:git@github\.com|github):)([\w.-]+\/[\w.-]+?)(?:\.git)?(?:\/(?:tree|blob)\/\S*|\/?[?#]\S*|\/)?$/i;
  return onGitHub.exec(source)?.[1] ?? source;
}
