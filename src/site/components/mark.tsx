import type { ComponentChildren } from 'preact';
import type { State } from '../../results/index.js';

/** Each has a shape of its own in marks.css. `neutral` is for a fact that is neither good nor bad. */
export type Look = State | 'stale' | 'neutral';

export function Mark({ look, children }: { look: Look; children: ComponentChildren }) {
  return <span class={`mark ${look}`}>{children}</span>;
}
