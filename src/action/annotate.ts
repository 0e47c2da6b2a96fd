import * as core from '@actions/core';
import { PULL_TEXT } from '../app/pull-text.js';
import type { PlacedFinding } from '../render/findings.js';
import { annotationText } from './log.js';

/** GitHub shows this many of each level for one step, and drops the rest without a word. */
const MOST_ANNOTATIONS = 10;

export function annotate(findings: readonly PlacedFinding[]): void {
  for (const [level, show] of Object.entries({ error: core.error, warning: core.warning, notice: core.notice })) {
    // A leak is the one finding that cannot wait for the next round.
    const urgentFirst = findings
      .filter((each) => each.severity === level)
      .sort((a, b) => Number(b.rule === 'secret') - Number(a.rule === 'secret'));
    for (const { rule, file, line, column, message, remedy } of urgentFirst.slice(0, MOST_ANNOTATIONS)) {
      show(annotationText(`${message} ${remedy}`), {
        title: rule,
        file: file === PULL_TEXT ? undefined : annotationText(file),
        startLine: line,
        startColumn: column,
      });
    }
    if (urgentFirst.length > MOST_ANNOTATIONS) {
      core.notice(
        `Only ${MOST_ANNOTATIONS} of ${urgentFirst.length} ${level}s are annotated. The job summary lists them all.`,
      );
    }
  }
}
