import { clientLabel } from '../../format/known-clients.js';
import { type Term, termOf } from '../../format/vocabulary.js';
import type {
  Company,
  Gain,
  Measured,
  Need,
  Observation,
  Rate,
  RateName,
  Reason,
  Route,
  Verdict,
  VerdictNote,
  VerdictStatus,
} from '../../results/index.js';
import { BARS, causeIn, isBad, isFarFromDecided, type Problem, type SummaryCode } from '../../results/index.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import { percent } from '../numbers.js';
import { cause } from './causes.js';
import { seen, shortStatus, stale, status } from './evidence.js';
import { states } from './terms.js';
import { allOf, oneOf, plural } from './words.js';

export const verdicts: Record<VerdictStatus, Term> = {
  pass: {
    label: 'Pass',
    meaning:
      'It installs, is selected when it should be and not otherwise, finishes its tasks, and does better than no skill.',
  },
  'works-with-setup': {
    label: 'Works with setup',
    meaning: 'The same as a pass, but it took steps beyond its instructions.',
  },
  fails: {
    label: 'Fails',
    meaning: 'It failed at the layer that is named: in most reports, or in more runs than chance explains.',
  },
  'in-queue': { label: 'Not decided', meaning: 'Evidence is still missing. That implies nothing about the skill.' },
};

export const summaries: Record<SummaryCode, Term> = {
  pass: verdicts.pass,
  'works-with-setup': verdicts['works-with-setup'],
  listed: {
    label: 'Listed',
    meaning: 'It installs, and the client offers it to the model. Nobody has reported a task.',
  },
  tried: { label: 'Tried', meaning: 'Tasks were run, but not enough for a verdict.' },
  hidden: { label: 'Call by name', meaning: 'It asks to be kept from the model, so call it by name.' },
  limited: {
    label: 'Limited',
    meaning: 'Part of it does not reach the model, or it fails with some models or installs.',
  },
  fails: verdicts.fails,
  installed: { label: 'Files only', meaning: 'The installer was run. Nobody has seen the client load the skill.' },
  blocked: states.blocked,
  planned: states.planned,
  untested: states.untested,
};

const RATES: Record<RateName, string> = {
  selected: 'was selected in',
  'called-by-name': 'loaded when called by name in',
  'stayed-out': 'stayed out of near misses in',
  finished: 'finished',
};

const rate = ({ name, hits, runs }: Rate) => `${RATES[name]} ${hits} of ${plural(runs, 'run')}`;

const gain = (of: Gain) =>
  `met ${percent(of.with)}% of the checks against ${percent(of.without)}% without the skill, in ${plural(of.pairs, 'pair')} of runs`;

const measured = (of: Measured) => [...of.rates.map(rate), ...(of.gain ? [gain(of.gain)] : [])];

const counted = (count: number, more: boolean, noun: string, nouns = `${noun}s`) =>
  more ? plural(count, `more ${noun}`, `more ${nouns}`) : plural(count, noun, nouns);

const GOOD_RUNS: Record<RateName, string> = {
  selected: 'in which it is selected',
  'called-by-name': 'in which it loads',
  'stayed-out': 'in which it stays out',
  finished: 'that it finishes',
};

const NEEDS: Catalogue<Need> = {
  install: () => 'an install by its README',
  'setup-stated': () => 'a report that says whether the install needed extra steps',
  wordings: ({ name, count, more }) => {
    if (name === 'stayed-out') return counted(count, more, 'near miss', 'near misses');
    return `${counted(count, more, 'prompt')} that should ${name === 'selected' ? 'select it' : 'call it by name'}`;
  },
  'good-runs': ({ name, count }) => `${counted(count, true, 'run')} ${GOOD_RUNS[name]}`,
  pairs: ({ count, more }) => `${counted(count, more, 'pair')} of checked runs with and without the skill`,
  'harder-checks': () => 'harder checks, since the model meets nearly all of them alone',
  retests: ({ count }) => `a retest of ${plural(count, 'task')} that failed before the fix`,
};

export const need = (lacking: Need): string => wordsFor(NEEDS, lacking);

function because(observations: readonly Observation[]): string {
  const explained = causeIn({ seen: observations.filter(isBad) });
  return explained ? `, because ${cause(explained)}` : '';
}

const REASONS: Catalogue<Reason> = {
  holds: (reason) => {
    const steps = reason.setup.map((step) => step.trim().replace(/[.。]$/, '')).join('; ');
    const setup = steps ? [`installed after ${plural(reason.setup.length, 'extra step')} (${steps})`] : [];
    return `it ${allOf([...setup, ...measured(reason)])}`;
  },
  'layer-failed': (reason) => `it was ${seen(reason.seen)}${because(reason.seen)}`,
  'low-rate': (reason) => `it ${rate(reason.rate)}, where a pass needs ${percent(BARS[reason.rate.name])}%`,
  'wrong-wording': (reason) =>
    `it ${rate(reason.rate)}, and was wrong in all ${reason.runs} runs of ${plural(reason.wordings, 'prompt')}`,
  'no-gain': (reason) => `it ${gain(reason.gain)}, so it adds less than 10 points`,
  undecided: (reason) => {
    const [shown, needs] = [allOf(measured(reason)), allOf(reason.needs.map(need))];
    if (shown === '') return `no run counts yet, and a pass takes at least ${plural(reason.runsToDecide ?? 0, 'run')}`;
    if (isFarFromDecided(reason))
      return `it ${shown}; a pass takes at least ${counted(reason.runsToDecide ?? 0, true, 'run')}`;
    const runs = reason.runsToDecide ? ` (at least ${counted(reason.runsToDecide, true, 'run')})` : '';
    return `it ${shown}; it still needs ${needs}${runs}`;
  },
};

const ROUTES: Record<Route, string> = { plugin: 'as a plugin', global: 'installed globally' };

/** Such as "with gpt-5, beside other skills". Empty for a skill alone with no model named. */
export const setting = ({ model, company, route }: Pick<Verdict, 'model' | 'route'> & { company?: Company }): string =>
  [model && `with ${model}`, route && ROUTES[route], company === 'beside-others' && 'beside other skills']
    .filter(Boolean)
    .join(', ');

function otherSetting(other: Verdict): string {
  const where = other.stale.includes('skill') ? 'another revision' : setting(other) || 'alone';
  return `${where}: ${verdictLabel(other)}`;
}

const NOTES: Catalogue<VerdictNote> = {
  minority: ({ seen: outvoted, of }) => {
    const statuses = new Set(outvoted.map((each) => status(each.count, each.status)));
    const systems = new Set(
      outvoted.flatMap(({ report: { client } }) => (client.os ? termOf('os', client.os).label : [])),
    );
    const where = systems.size > 0 ? `, on ${allOf(systems)}` : '';
    return `it was ${oneOf(statuses)} in ${outvoted.length} of ${of} reports${where}${because(outvoted)}`;
  },
  'judged-by-name': () => 'it is hidden at its own wish, so it is judged on calls by name',
  replaced: ({ reports }) => `${plural(reports, 'report')} from before a change not judged`,
  'other-settings': (note) => {
    const others = [...new Set(note.verdicts.map(otherSetting))];
    return `${others.length > 1 ? 'other settings differ' : 'another setting differs'} (${others.join('; ')})`;
  },
};

export const verdictLabel = (of: Verdict): string => verdicts[of.status].label + (of.layer ? ` at ${of.layer}` : '');

/** The verdict and its reason in one sentence. It may quote a tester's steps and model. */
export function verdict(of: Verdict): string {
  const reason = [setting(of), wordsFor(REASONS, of.reason)].filter(Boolean).join(', ');
  const clauses = [reason, ...of.notes.map((note) => wordsFor(NOTES, note))];
  if (of.stale.length > 0 && of.status !== 'in-queue') clauses.push('it is due for a retest');
  return `${verdictLabel(of)}${of.stale.length > 0 ? ` (${stale(of.stale)})` : ''}: ${clauses.join('; ')}.`;
}

/** What went wrong and why, whatever the skill and the client. */
export function problem({ seen: observation, layer }: Problem): string {
  if (!observation) return layer === 'selection' ? 'not selected as it should be' : 'does not do its tasks well enough';
  return status(observation.count, observation.status) + (observation.cause ? `, because ${cause(observation)}` : '');
}

/** Such as "Claude Code with claude-sonnet-4-5". */
export const placeOf = (of: Problem): string => `${clientLabel(of.result.client.name)} ${setting(of)}`.trim();

/** For a table's cell. */
export const shortProblem = ({ seen: observation, layer }: Problem): string =>
  observation ? shortStatus(observation) : `fails at ${layer}`;
