import type { Finding } from '../rules/finding.js';

/** A finding as an issue's author meets it. It may quote them, so it is text, never Markdown. */
export interface Remark extends Pick<Finding, 'rule' | 'severity' | 'message' | 'remedy'> {
  /** The question's label, or a place in pasted JSON. */
  where?: string | undefined;
}
