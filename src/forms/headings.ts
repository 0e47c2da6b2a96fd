import { squash } from '../format/spelling.js';
import type { Field, Form } from './field.js';

export const FENCE = /^\s{0,3}(?:`{3,}|~{3,}) ?[\w-]*\s*$/;

/** A line that is one of a form's labels. */
export interface Heading {
  line: number;
  field: Field;
  /** `exact` is as GitHub writes it, `restyled` another level or bold, and `plain` is quoted or has no marks. */
  style: 'exact' | 'restyled' | 'plain';
}

const MARKED = /^ {0,3}(?:#{1,6}[ \t]|\*\*.*\*\*[:：]?\s*$|__.*__[:：]?\s*$)/;

export const looksLikeHeading = (text: string): boolean => text.length < 200 && MARKED.test(text);

export function headingsOf({ fields }: Form, lines: readonly string[]): Heading[] {
  const bare = (text: string) => squash(text).replace(/[#*>:?]/g, '');
  const byLabel = new Map(fields.map((field) => [bare(field.label), field]));
  return lines.flatMap((text, line) => {
    const field = text.length < 200 && text.trim() ? byLabel.get(bare(text)) : undefined;
    const style = /^ {0,3}###[ \t]/.test(text) ? 'exact' : MARKED.test(text) ? 'restyled' : 'plain';
    return field ? [{ line, field, style }] : [];
  });
}

/** Another template may well ask for a "Client" or a "Skill name", so a few headings prove nothing. */
export function areOfForm({ fields }: Form, headings: readonly Heading[]): boolean {
  const found = new Set(headings.map(({ field }) => field.id));
  return found.has('confirmation') || found.size >= Math.min(6, fields.length / 2);
}
