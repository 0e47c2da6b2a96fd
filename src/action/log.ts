import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { scrub } from '../privacy/index.js';
import { countFindings } from '../render/findings.js';
import { terminalLine, terminalText } from '../render/terminal.js';
import type { Finding } from '../rules/finding.js';

/** The runner obeys `::` at the start of a line, even after spaces, and `##[` anywhere in one. */
const disarm = (text: string) => text.replace(/:(?=:)/g, ': ').replaceAll('##[', '## [');

/** Logs text that has been scrubbed. Nothing in it can become a workflow command. */
export function log(text: string): void {
  core.info(disarm(terminalText(text)));
}

export const logScrubbed = (text: string): void => log(scrub(text).text);

export function annotationText(text: string): string {
  return disarm(terminalLine(scrub(text).text));
}

/** GitHub drops a larger summary whole. */
export const SUMMARY_BYTES = 1024 * 1024;

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${markdown}\n`);
}

export function setFindingOutputs(findings: readonly Pick<Finding, 'severity'>[]): void {
  const { errors, warnings } = countFindings(findings);
  core.setOutput('valid', errors === 0);
  core.setOutput('errors', errors);
  core.setOutput('warnings', warnings);
}
