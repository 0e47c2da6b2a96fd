import type { VNode } from 'preact';
import type { Noun } from '../../messages/en/site.js';
import { messages } from './layout.js';

/** The most of one kind that a skill's page shows. It keeps the page readable at any size. */
export const FEW = 10;

export function Rest({ left, noun }: { left: number; noun: Noun }) {
  return left > 0 ? <p class="quiet">{messages().lists.rest(left, noun)}</p> : null;
}

export function Few<Item>({ of, noun, children }: { of: readonly Item[]; noun: Noun; children(item: Item): VNode }) {
  return (
    <>
      {of.slice(0, FEW).map(children)}
      <Rest left={of.length - FEW} noun={noun} />
    </>
  );
}
