import { statusOf } from '../../checks/outcome.js';
import { excerpt } from '../../clients/transcript/excerpt.js';
import { blockKindOf } from '../../format/blocks.js';
import { reportIdFor } from '../../format/layout.js';
import { namingOf } from '../../format/naming.js';
import type { CheckResult, Report, Run, Selection, Stored } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { plural } from '../../messages/en/words.js';

/** One run of another tool, as its result file tells of it. */
export interface Attempt {
  text: string;
  expect: 'select' | 'ignore';
  baseline?: boolean;
  /** Why it did not end by itself. */
  error?: string | undefined;
  selection?: Selection | undefined;
  /** Nothing if any of them was not really judged. */
  checks?: CheckResult[] | undefined;
  usage?: Run['usage'];
}

/** The limits that the suite itself sets. A run that reaches one was not stopped from outside. */
const OWN_LIMIT = /timed out after \d|max(?:imum)?[ _-](?:number of )?(?:turns|budget)/i;

export function runOf(skill: string, { text, expect, baseline, error, selection, checks, usage }: Attempt): Run {
  const task = {
    text,
    fidelity: 'verbatim',
    naming: namingOf(skill, text),
    expect: expect === 'ignore' ? expect : undefined,
  } as const;
  // A run that was cut short could still have loaded the skill, so it shows no miss.
  const seen = baseline || (error !== undefined && selection?.status !== 'selected') ? undefined : selection;
  const run = { task, baseline: baseline || undefined, selection: seen };
  if (error !== undefined && !OWN_LIMIT.test(error)) {
    const stage = seen || (usage?.turns ?? 0) > 1 ? 'mid-run' : 'before-start';
    return { ...run, block: { kind: blockKindOf({ message: error }), stage, message: excerpt(error) } };
  }
  const ending = error === undefined ? [] : ["It reached the suite's limit of turns, time or cost."];
  if (checks?.length) {
    const summary = [
      `Met ${checks.filter(({ met }) => met).length} of ${plural(checks.length, 'check')}.`,
      ...ending,
    ].join(' ');
    return { ...run, outcome: { status: statusOf(checks), summary, checks }, usage };
  }
  const [summary] = expect === 'select' && checks ? ending : [];
  return { ...run, outcome: summary ? { status: 'failed', summary } : undefined, usage };
}

export const showsAnything = ({ block, selection, outcome }: Run): boolean => Boolean(block ?? selection ?? outcome);

export const SHOWS_NOTHING = 'Left out, runs that show neither a selection nor a judged outcome';

export function reportOf(content: Omit<Report, 'schemaVersion' | 'id'>): Stored {
  return { kind: 'report', value: { schemaVersion: 1, id: reportIdFor(content, canonical(content)), ...content } };
}

export const evidenceOf = (text: string | undefined): string | undefined => text && excerpt(text, 200);
