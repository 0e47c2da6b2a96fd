import type { VNode } from 'preact';
import { plural } from '../../messages/en/words.js';

/** The most of one kind that a skill's page shows. It keeps the page readable at any size. */
export const FEW = 10;

export function Rest({ left, noun }: { left: number; noun: string }) {
  if (left <= 0) return null;
  return (
    <p class="quiet">
      Not shown: {plural(left, `more ${noun}`)}. The reports and the JSON of this skill have them all.
    </p>
  );
}

export function Few<Item>({ of, noun, children }: { of: readonly Item[]; noun: string; children(item: Item): VNode }) {
  return (
    <>
      {of.slice(0, FEW).map(children)}
      <Rest left={of.length - FEW} noun={noun} />
    </>
  );
}
