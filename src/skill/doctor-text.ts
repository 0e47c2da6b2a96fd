import { groupBy } from '../format/values.js';
import { allOf, plural } from '../messages/en/words.js';
import { type Paint, type Style, terminalLine } from '../render/terminal.js';
import type { Diagnosis, DoctorFinding } from './doctor.js';
import { toolLabel } from './tools.js';

const COLOURS: Record<DoctorFinding['severity'], Style> = {
  error: 'red',
  warning: 'yellow',
  advice: 'cyan',
  note: 'dim',
};
const MOST_PLACES = 5;

export const hasError = ({ findings }: Diagnosis): boolean => findings.some(({ severity }) => severity === 'error');

export function diagnosesAsText(diagnoses: readonly Diagnosis[], paint: Paint): string {
  const failing = diagnoses.filter(hasError).map(({ name }) => terminalLine(name));
  const errors =
    failing.length === 0 ? 'none has a defect that is known to get it dropped' : `errors in ${failing.join(', ')}`;
  return [
    ...diagnoses.map((diagnosis) => `${diagnosisAsText(diagnosis, paint)}\n`),
    `Checked ${plural(diagnoses.length, 'skill')}: ${errors}.`,
    paint(
      'dim',
      'This is advice about files, not compatibility evidence. `skill-compat probe` tries the real clients.',
    ),
  ].join('\n');
}

function diagnosisAsText({ name, folder, digest, score, cap, deductions, findings }: Diagnosis, paint: Paint): string {
  const capped = cap < 100 ? ` (a load defect caps it at ${cap})` : '';
  const byRule = [...groupBy(findings, ({ rule }) => rule)];
  return [
    `${paint('bold', terminalLine(name))}  ${score}/100${capped}`,
    paint('dim', `  ${terminalLine(folder)}`),
    paint('dim', `  ${digest ?? 'no digest'}`),
    ...byRule.flatMap(([rule, group]) => ['', ...ruleAsText(group, deductions[rule], paint)]),
  ].join('\n');
}

function ruleAsText(findings: readonly DoctorFinding[], points: number | undefined, paint: Paint): string[] {
  const shown = findings.slice(0, MOST_PLACES);
  const lines = shown.flatMap(({ rule, severity, file, line, message, fix, droppedBy }, index) => [
    ...(index === 0 ? [`  ${paint(COLOURS[severity], severity)} ${rule}${points ? ` (-${points})` : ''}`] : []),
    `    ${paint('bold', terminalLine(line === null ? file : `${file}:${line}`))}  ${terminalLine(message)}`,
    ...(droppedBy.length > 0 ? [`    ${paint('red', 'Seen dropped by:')} ${allOf(droppedBy.map(toolLabel))}`] : []),
    ...(shown[index + 1]?.fix === fix ? [] : [`    ${paint('cyan', 'Fix:')} ${terminalLine(fix)}`]),
  ]);
  const more = findings.length - shown.length;
  return more > 0 ? [...lines, paint('dim', `    ${more} more like this are in --format json.`)] : lines;
}
