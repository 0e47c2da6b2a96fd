import { clientLabel } from '../format/known-clients.js';
import { groupBy } from '../format/values.js';
import { allOf, plural } from '../messages/en/words.js';
import { listingsPage } from '../render/listings-page.js';
import { type Block, paragraph } from '../render/page.js';
import { type Paint, type Style, terminalLine } from '../render/terminal.js';
import type { Diagnosis, DoctorFinding } from './doctor.js';
import type { ExpectedListing } from './expected-listing.js';
import { toolLabel } from './tools.js';

const COLOURS: Record<DoctorFinding['severity'], Style> = {
  error: 'red',
  warning: 'yellow',
  advice: 'cyan',
  note: 'dim',
};
const MOST_PLACES = 5;

export const hasError = ({ findings }: Diagnosis): boolean => findings.some(({ severity }) => severity === 'error');

export const diagnosesAsText = (diagnoses: readonly Diagnosis[], paint: Paint): string =>
  diagnoses.map((diagnosis) => `${diagnosisAsText(diagnosis, paint)}\n`).join('\n');

export function summaryAsText(diagnoses: readonly Diagnosis[], paint: Paint): string {
  const failing = diagnoses.filter(hasError).map(({ name }) => terminalLine(name));
  const errors =
    failing.length === 0 ? 'none has a defect that is known to get it dropped' : `errors in ${failing.join(', ')}`;
  return [
    `Checked ${plural(diagnoses.length, 'skill')}: ${errors}.`,
    paint(
      'dim',
      'This is advice about files, not compatibility evidence. `skill-compat probe` tries the real clients.',
    ),
  ].join('\n');
}

/** The table of what each model would see, and a warning for each budget that the skills exceed. */
export function listingsAdvice(listings: readonly ExpectedListing[]): Block[] {
  const where = ({ client, version, model }: ExpectedListing) =>
    `${clientLabel(client)} ${version}${model ? ` with ${model}` : ''}`;
  const [only, another] = listings[0]?.skills ?? [];
  if (!only) return [];
  if (!another) {
    const cutIn = listings.filter(({ skills }) => skills[0]?.status === 'shortened').map(where);
    return cutIn.length > 0 ? [paragraph(`The description would be shortened in ${allOf(cutIn)}.`)] : [];
  }
  const warnings = listings
    .filter(({ crowdedOut }) => crowdedOut.length > 0)
    .map((each) =>
      paragraph([
        { text: 'warning', style: COLOURS.warning },
        ` crowded-out: ${where(each)} has no room to list ${each.crowdedOut.length} of the ${each.skills.length} skills as it would list each alone.`,
      ]),
    );
  const fix = paragraph([
    { text: 'Fix:', style: 'cyan' },
    ' Shorten the descriptions, offer the skills in smaller sets, or set `disable-model-invocation: true` in those that people call by name.',
  ]);
  const table = listingsPage(listings, "What the model would see, by each client's known budget");
  return warnings.length > 0 ? [...table, ...warnings, fix] : table;
}

function judgedAsText(judged: NonNullable<Diagnosis['judged']>): string {
  if ('error' in judged) return `Not judged. ${judged.error}`;
  const { model, discarded } = judged;
  const without = ` Discarded ${plural(discarded, 'finding')} that did not quote the file.`;
  return `Judged by ${model}.${discarded > 0 ? without : ''}`;
}

function diagnosisAsText(diagnosis: Diagnosis, paint: Paint): string {
  const { name, folder, digest, score, cap, deductions, findings, judged } = diagnosis;
  const capped = cap < 100 ? ` (a load defect caps it at ${cap})` : '';
  const byRule = [...groupBy(findings, ({ rule }) => rule)];
  return [
    `${paint('bold', terminalLine(name))}  ${score}/100${capped}`,
    paint('dim', `  ${terminalLine(folder)}`),
    paint('dim', `  ${digest ?? 'no digest'}`),
    ...(judged ? [paint('error' in judged ? 'yellow' : 'dim', `  ${terminalLine(judgedAsText(judged))}`)] : []),
    ...byRule.flatMap(([rule, group]) => ['', ...ruleAsText(group, deductions[rule], paint)]),
  ].join('\n');
}

function ruleAsText(findings: readonly DoctorFinding[], points: number | undefined, paint: Paint): string[] {
  const shown = findings.slice(0, MOST_PLACES);
  const lines = shown.flatMap(({ rule, severity, file, line, quote, message, fix, droppedBy }, index) => [
    ...(index === 0 ? [`  ${paint(COLOURS[severity], severity)} ${rule}${points ? ` (-${points})` : ''}`] : []),
    `    ${paint('bold', terminalLine(line === null ? file : `${file}:${line}`))}  ${terminalLine(message)}`,
    ...(quote ? [`    ${paint('dim', `> ${terminalLine(quote)}`)}`] : []),
    ...(droppedBy.length > 0 ? [`    ${paint('red', 'Seen dropped by:')} ${allOf(droppedBy.map(toolLabel))}`] : []),
    ...(shown[index + 1]?.fix === fix ? [] : [`    ${paint('cyan', 'Fix:')} ${terminalLine(fix)}`]),
  ]);
  const more = findings.length - shown.length;
  return more > 0 ? [...lines, paint('dim', `    ${more} more like this are in --format json.`)] : lines;
}
