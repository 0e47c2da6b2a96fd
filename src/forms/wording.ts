import { fieldName } from '../format/pointer.js';
import type { Report } from '../format/types.js';
import type { Vocabulary } from '../format/vocabulary.js';
import { wordsFor } from '../messages/catalogue.js';
import type { RunFormFinding } from '../messages/remark-codes.js';
import type { Finding } from '../rules/finding.js';
import { type Remark, remarkOf } from './answers.js';
import type { Field, Form } from './field.js';

/** A finding about the draft, told at the question whose answer caused it. `report` is given for the run form. */
export function inFormWords(finding: Finding, { kind, fields, messages }: Form, report?: Report): Remark {
  const { rule, severity, pointer } = finding;
  if (rule === 'duplicate-id' && kind !== 'json') return remarkOf(messages, { code: 'merged-before' }, rule);
  const coded = report && asRunFormFinding(finding, report, messages.vocabulary);
  const { message, remedy } = { ...finding, ...(coded && wordsFor(messages.remarks.findings, coded)) };
  const field = fields.find(({ id }) => id === coded?.at) ?? fieldThatFills(fields, pointer);
  if (!field) return { rule, severity, message, remedy, where: report ? undefined : fieldName(pointer) || undefined };
  const aboutAnswer = messages.remarks.aboutAnswer(message, `\`${fieldName(pointer)}\``);
  return { rule, severity, where: field.label, message: aboutAnswer, remedy };
}

/** `at` is the question to tell it at, where that is not the one that the finding points to. */
function asRunFormFinding(
  { rule, pointer, remedy }: Finding,
  { runs }: Report,
  terms: Vocabulary,
): (RunFormFinding & { at?: string }) | undefined {
  switch (rule) {
    case 'blocked-with-result': {
      const { block, outcome, selection: { status: selected } = {} } = runs?.[0] ?? {};
      const { label } = outcome ? terms.outcome[outcome.status] : terms.selection[selected ?? 'not-selected'];
      const started = block?.stage !== 'before-start';
      const selectionToo = Boolean(outcome && selected && (!started || selected === 'not-selected'));
      return { code: rule, status: label, isOutcome: outcome !== undefined, started, selectionToo };
    }
    case 'nothing-observed':
      return runs ? { code: 'task-without-result', at: 'task' } : { code: rule };
    case 'task-names-skill':
      return { code: rule, at: 'naming' };
    case 'duplicate-report':
      return { code: rule, original: /"report": "([^"]+)"/.exec(remedy)?.[1] ?? '…' };
    case 'plan-mismatch':
      if (pointer.endsWith('/checks')) return { code: 'other-checks' };
      if (pointer.endsWith('/text')) return { code: 'other-text' };
      return pointer.endsWith('/plan') ? { code: 'other-skill' } : { code: 'other-expectation', at: 'expect' };
    case 'block-filed-as-failure':
    case 'installed-undiscovered':
    case 'selected-without-files':
    case 'complete-with-unmet-check':
    case 'unknown-reference':
    case 'plan-not-published':
    case 'retest-mismatch':
      return { code: rule };
  }
}

function fieldThatFills(fields: readonly Field[], pointer: string): Field | undefined {
  return fields
    .flatMap((field) => (field.fills ?? []).map((place) => ({ field, place })))
    .filter(({ place }) => `${pointer}/`.startsWith(`${place}/`))
    .sort((a, b) => b.place.length - a.place.length)[0]?.field;
}
