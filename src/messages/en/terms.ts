import type { Term } from '../../format/vocabulary.js';
import type {
  CountName,
  Factor,
  Layer,
  QueueStatus,
  ScoreArea,
  StaleReason,
  State,
  Wording,
} from '../../results/index.js';

const term = (label: string, meaning: string): Term => ({ label, meaning });

export const layers: Record<Layer, Term> = {
  discovery: term('Found', "The installer's command finds the skill."),
  install: term('Installed', 'The files are where the client reads them.'),
  listing: term('Listed', 'The client offers the skill to its model.'),
  selection: term('Selected', 'The model picks the skill by itself, and only when it should.'),
  outcome: term('Finished', 'With the skill loaded, the task gets done.'),
};

export const states: Record<State | 'stale', Term> = {
  passed: term('Passed', 'It went as it should every time that it was tried.'),
  partial: term('In part', 'Nothing failed, but something was missing or left open.'),
  mixed: term('Mixed', 'It failed in some tries and not in others.'),
  failed: term('Failed', 'It failed every time that it was tried.'),
  narrowed: term('Narrower task only', 'Only a smaller task passed. The full one has not.'),
  named: term('Called by name', 'It loads when called. Nobody has seen the model pick it unasked.'),
  weak: term('Weak evidence', 'Something was seen, but not in a way that shows this layer.'),
  blocked: term('Blocked', 'The test was stopped from outside. That says nothing of the skill.'),
  planned: term('Planned', 'A task is published, and nobody has reported on it.'),
  untested: term('Untested', 'Nobody has reported on it.'),
  stale: term('Stale', 'It is old, or the client or the skill has changed since.'),
};

export const staleReasons: Record<StaleReason, Term> = {
  age: term('old', 'It was tested longer ago than this registry accepts.'),
  client: term('older client', 'This registry asks for a retest on a later version of the client.'),
  skill: term('skill changed', "It is not of the skill's current revision."),
};

export const counts: Record<CountName, Term> = {
  ...layers,
  selection: term('Selected', 'On the exact words of a first message that does not hint at the skill.'),
  named: term('Called by name', 'On a task that names the skill.'),
  unwanted: term('Near misses', 'On a task that the skill should stay out of.'),
  weak: term('Weak evidence', 'On a task that was summarised, hinted at the skill or came later.'),
  unattributed: term('Not attributed', 'How tasks ended in which the skill was not seen to load.'),
  blocked: states.blocked,
};

export const queueStatuses: Record<QueueStatus, Term> = {
  planned: term('Planned', 'Nobody has run it in this client yet.'),
  reported: term('Reported', 'Someone ran it. That does not say it passed.'),
  retest: term('Retest', 'Every report on it is stale.'),
};

export const factors: Record<Factor, string> = {
  task: 'task',
  digest: 'skill revision',
  surface: 'surface',
  os: 'OS',
  model: 'model',
  company: 'other skills installed',
  route: 'way of installing',
};

export const measures = { checks: 'Checks met', seconds: 'Seconds', tokens: 'Tokens' };

export const scoreAreas: Record<ScoreArea, string> = {
  install: 'Install',
  trigger: 'Trigger',
  output: 'Output',
  docs: 'Docs',
};

export const wordingFindings: Record<Wording['finding'], string> = {
  clean: 'Clean',
  missed: 'Missed',
  'over-triggered': 'Over-triggered',
};
