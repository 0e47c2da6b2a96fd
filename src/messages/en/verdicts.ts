import type { Term } from '../../format/vocabulary.js';
import type { Baseline, Battery, Need, Reason, Verdict, VerdictStatus } from '../../results/index.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import { rounded } from '../numbers.js';
import { seen, stale } from './evidence.js';
import { allOf, plural } from './words.js';

export const verdicts: Record<VerdictStatus, Term> = {
  pass: {
    label: 'Pass',
    meaning: 'It installed by its own instructions, its battery was clean, and it met more checks than the baseline.',
  },
  'works-with-setup': {
    label: 'Works with setup',
    meaning: 'The same as a pass, but it took steps beyond its instructions.',
  },
  fails: { label: 'Fails', meaning: 'It failed at the layer that is named.' },
  'in-queue': { label: 'In the queue', meaning: 'Evidence is still missing. That implies nothing about the skill.' },
};

const NEEDS: Catalogue<Need> = {
  install: () => 'an install by its README',
  'setup-stated': () => 'a report that says whether the install needed extra steps',
  battery: () => 'a trigger battery',
  baseline: () => 'a baseline run with checks',
  prompts: ({ count, more }) => `${plural(count, more ? 'more prompt' : 'prompt')} that should select it`,
  'near-misses': ({ count, more }) => `${count} ${more ? 'more ' : ''}near ${count === 1 ? 'miss' : 'misses'}`,
  checks: ({ count }) => `checks for ${plural(count, 'paired run')} that fell short`,
  retest: ({ count }) => `a retest of ${plural(count, 'task')} that failed before the change`,
};

export const need = (lacking: Need): string => wordsFor(NEEDS, lacking);

const checksMet = (checks: NonNullable<Baseline['checks']>) =>
  `it met ${rounded(checks.with)} of ${plural(checks.of, 'check')} against ${rounded(checks.without)} without the skill`;

function wrongPrompts({ wordings }: Battery): string {
  const [missed, overTriggered] = ['missed', 'over-triggered'].map(
    (each) => wordings.filter(({ finding }) => finding === each).length,
  );
  const prompts = wordings.filter(({ expect }) => expect === 'select').length;
  const faults = [
    missed ? `missed ${missed} of ${plural(prompts, 'prompt')} that should select it` : [],
    overTriggered
      ? `over-triggered on ${overTriggered} of ${plural(wordings.length - prompts, 'near miss', 'near misses')}`
      : [],
  ];
  return `it ${allOf(faults.flat())}`;
}

const REASONS: Catalogue<Reason> = {
  holds: ({ prompts, checks, setup }) => {
    const steps = setup.map((step) => step.trim().replace(/[.。]$/, '')).join('; ');
    const how = steps ? `after ${plural(setup.length, 'extra step')} (${steps})` : 'by its own instructions';
    return `it installed ${how}, its battery of ${prompts} prompts was clean, and ${checksMet(checks)}`;
  },
  'layer-failed': (reason) => seen(reason.seen),
  'wrong-prompts': ({ battery }) => wrongPrompts(battery),
  'no-better': ({ checks }) => `${checksMet(checks)}, so no more than the baseline`,
  undecided: ({ needs }) => `it still needs ${allOf(needs.map(need))}`,
};

export const verdictLabel = ({ status, layer }: Verdict): string =>
  verdicts[status].label + (layer ? ` at ${layer}` : '');

/** The verdict and its reason in one sentence. It may quote a tester's steps. */
export function verdict(of: Verdict): string {
  const clauses = [wordsFor(REASONS, of.reason)];
  if (of.replaced > 0) clauses.push(`${plural(of.replaced, 'report')} from before a change not judged`);
  if (of.stale.length > 0 && of.status !== 'in-queue') clauses.push('it is due for a retest');
  return `${verdictLabel(of)}${of.stale.length > 0 ? ` (${stale(of.stale)})` : ''}: ${clauses.join('; ')}.`;
}
