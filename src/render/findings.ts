import { eastAsianWidth } from 'get-east-asian-width';
import { isError } from '../format/problem.js';
import { plural } from '../messages/en/words.js';
import type { Finding, FramedFinding } from '../rules/finding.js';
import { markdownCode, markdownRow, markdownSentence, markdownTable } from './markdown.js';
import { noPaint, type Paint, terminalLine } from './terminal.js';

/** Each finding with its code frame and its remedy. */
export function findingsAsText(findings: readonly FramedFinding[], paint: Paint = noPaint): string {
  return findings.map((finding) => findingAsText(finding, paint)).join('\n\n');
}

function findingAsText(
  { file, line, column, severity, rule, message, remedy, fixable, frame }: FramedFinding,
  paint: Paint,
): string {
  const colour = severity === 'error' ? 'red' : 'yellow';
  const gutter = (label: string | number) => paint('dim', `  ${String(label).padStart(String(line).length)} |`);
  const source = frame.lines.map(
    (text, index) => `${gutter(line - frame.lines.length + 1 + index)} ${terminalLine(text)}`,
  );
  const indent = columnsOf(terminalLine(frame.lines.at(-1)?.slice(0, frame.caret) ?? ''));
  const shown = frame.lines.some(Boolean)
    ? [...source, `${gutter('')} ${' '.repeat(indent)}${paint(colour, '^')}`]
    : [];
  return [
    `${paint('bold', `${terminalLine(file)}:${line}:${column}`)} ${paint(colour, severity)} ${rule}`,
    `  ${terminalLine(message)}`,
    ...shown,
    `  ${paint('cyan', 'Remedy:')} ${terminalLine(remedy)}${fixable ? paint('dim', ' (--fix does this)') : ''}`,
  ].join('\n');
}

/** Near enough for a caret. A library that knows every emoji takes longer to load than a check takes to run. */
function columnsOf(text: string): number {
  return [...text.normalize('NFC')].reduce(
    (columns, character) => columns + eastAsianWidth(character.codePointAt(0) ?? 0),
    0,
  );
}

export function countFindings(findings: readonly Pick<Finding, 'severity'>[]): { errors: number; warnings: number } {
  const errors = findings.filter(isError).length;
  return { errors, warnings: findings.length - errors };
}

/** "Checked 3 files: 1 error, 2 warnings." */
export function tally(checked: number, findings: readonly Finding[]): string {
  const { errors, warnings } = countFindings(findings);
  const found = findings.length === 0 ? 'no findings' : `${plural(errors, 'error')}, ${plural(warnings, 'warning')}`;
  return `Checked ${plural(checked, 'file')}: ${found}.`;
}

export const VALID_IS_NOT_TRUE =
  'Passing validation is not reproduction, and scanning for secrets does not replace reading.';

export const REVOKE_FIRST =
  'Revoke the credential first. It is already public, and neither an edit nor a new commit takes it back.';

export function exposesSecret(findings: readonly FramedFinding[]): boolean {
  return findings.some(
    ({ rule, code }) => rule === 'secret' || code === 'secret-in-history' || code === 'secret-in-message',
  );
}

/** What is needed to show a finding at its place. A notice is advice, and counts neither as an error nor as a warning. */
export type PlacedFinding = Pick<Finding, 'rule' | 'file' | 'line' | 'message' | 'remedy'> & {
  severity: Finding['severity'] | 'notice';
  column?: number;
};

const SEVERITIES = { error: '**Error**', warning: 'Warning', notice: 'Advice' };

/** A table of findings, errors first, in at most `budget` bytes. It says how many did not fit. */
export function findingsAsMarkdown(findings: readonly PlacedFinding[], budget: number): string {
  if (findings.length === 0) return '';
  const lines = [markdownTable(['', 'Where', 'Rule', 'What is wrong', 'What to do'], [])];
  const encoder = new TextEncoder();
  let room = budget - 300;
  const rank = ({ severity }: PlacedFinding) => Object.keys(SEVERITIES).indexOf(severity);
  for (const finding of findings.toSorted((a, b) => rank(a) - rank(b))) {
    const row = markdownRow([
      SEVERITIES[finding.severity],
      markdownCode([finding.file, finding.line, finding.column].filter(Boolean).join(':')),
      markdownCode(finding.rule),
      markdownSentence(finding.message),
      markdownSentence(finding.remedy),
    ]);
    room -= encoder.encode(row).length + 1;
    if (room < 0) break;
    lines.push(row);
  }
  const omitted = findings.length - (lines.length - 1);
  if (omitted > 0) lines.push('', `${plural(omitted, 'more finding')} did not fit here. The job's log shows all.`);
  return lines.join('\n');
}
