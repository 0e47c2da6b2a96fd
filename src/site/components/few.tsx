import type { VNode } from 'preact';
import { plural } from '../../format/values.js';

/** The most of one kind that a skill's page shows. It keeps the page readable at any size. */
export const FEW = 25;

export function Rest({ of, noun }: { of: readonly unknown[]; noun: string }) {
  if (of.length <= FEW) return null;
  return (
    <p class="quiet">
      Not shown: {plural(of.length - FEW, `more ${noun}`)}. The reports and the JSON of this skill have them all.
    </p>
  );
}

export function Few<Item>({ of, noun, children }: { of: readonly Item[]; noun: string; children(item: Item): VNode }) {
  return (
    <>
      {of.slice(0, FEW).map(children)}
      <Rest of={of} noun={noun} />
    </>
  );
}
