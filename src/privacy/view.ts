import type { Span } from './leak.js';

/** A rewritten text that can map its offsets back to the text that it came from. */
export interface View {
  text: string;
  /** Where the character at `index` begins in the source. */
  sourceStart(index: number): number;
  /** Where the character before `index` ends in the source. */
  sourceEnd(index: number): number;
}

/** A span of a text and what stands for it. */
export interface Edit extends Span {
  replacement: string;
}

const same = (index: number): number => index;

export function viewOf(text: string): View {
  return { text, sourceStart: same, sourceEnd: same };
}

/** Applies edits that are in order and do not overlap. An offset inside a replacement maps to the edit's edge. */
export function applyEdits(view: View, edits: readonly Edit[]): View {
  if (edits.length === 0) return view;
  const newStarts: number[] = [];
  const parts: string[] = [];
  let position = 0;
  let length = 0;
  for (const edit of edits) {
    parts.push(view.text.slice(position, edit.start), edit.replacement);
    length += edit.start - position;
    newStarts.push(length);
    length += edit.replacement.length;
    position = edit.end;
  }
  parts.push(view.text.slice(position));
  // Unlike `+`, joining gives a flat string, whose characters are much faster to read.
  const text = parts.join('');

  const originOf = (index: number): Span => {
    const nearest = lastAtOrBelow(newStarts, index);
    const edit = edits[nearest];
    if (!edit) return { start: index, end: index + 1 };
    const past = index - (newStarts[nearest] ?? 0) - edit.replacement.length;
    return past < 0 ? edit : { start: edit.end + past, end: edit.end + past + 1 };
  };
  return {
    text,
    sourceStart: (index) => view.sourceStart(originOf(index).start),
    sourceEnd: (index) => view.sourceEnd(originOf(index - 1).end),
  };
}

function lastAtOrBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
