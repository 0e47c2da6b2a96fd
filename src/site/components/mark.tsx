import type { ComponentChildren } from 'preact';
import type { Look } from '../../render/looks.js';

/** Each look has a shape of its own in marks.css. */
export function Mark({ look, children }: { look: Look; children: ComponentChildren }) {
  return <span class={`mark ${look}`}>{children}</span>;
}
