import { statusOf } from '../../checks/outcome.js';
import { dayOf } from '../../format/dates.js';
import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import { sameWord } from '../../format/spelling.js';
import type { Run } from '../../format/types.js';
import { allOf, plural } from '../../messages/en/words.js';
import { reportOf } from '../cases/report.js';
import type { Facts } from '../facts.js';
import type { Imported } from '../importer.js';
import type { Trial } from './trials.js';
import type { Iteration } from './workspace.js';

/** `old_skill` is neither: an earlier revision is not the skill under test, and not its absence. */
const CONFIGURATIONS = ['with_skill', 'new_skill', 'without_skill'] as const;
const configurationOf = (trial: Trial) => sameWord(trial.configuration, CONFIGURATIONS);

// A run and its baseline pair up by their text and their context, so both get this one.
const CONTEXT = "Sent to a subagent by skill-creator, with the skill's path unless the run is a baseline.";

/** One iteration as one report. `where` names it for the person. */
export function iterationToReport(iteration: Iteration, where: string, facts: Facts): Imported {
  const known = iteration.trials.filter(configurationOf);
  const trials = known.filter(({ checks }) => checks.length > 0);
  const others = [
    ...new Set(iteration.trials.filter((trial) => !configurationOf(trial)).map((each) => each.configuration)),
  ];
  const unprompted = trials.filter(({ prompt }) => prompt === undefined).length;
  const notes = [
    others.length > 0 &&
      `${where}: the runs of ${allOf(others.map(quote))} were left out, because they are neither with this skill nor without any.`,
    known.length > trials.length &&
      `${where}: ${plural(known.length - trials.length, 'run')} with no graded check left out.`,
    unprompted > 0 &&
      `${where}: no eval_metadata.json or evals.json has the prompt of ${plural(unprompted, 'run')}, so the eval's name stands as a summary.`,
  ].filter((note) => note !== false);
  if (trials.length === 0) return { drafts: [], notes };

  // The benchmark is stamped when it is aggregated, so the person's own date is the better one.
  const givenDate = facts.optional('testedAt');
  const { skill, source, client, clientVersion, testedAt } = facts.need({
    skill: iteration.skill,
    source: undefined,
    client: undefined,
    clientVersion: undefined,
    testedAt: givenDate ?? (iteration.timestamp && dayOf(iteration.timestamp)),
  });
  const content = {
    testedAt,
    origin: { kind: 'imported', tool: 'skill-creator' } as const,
    skill: { name: skill, source },
    client: { name: client, version: clientVersion, model: iteration.model },
    runs: trials.map(runOf),
    limits: [
      "The model was given the skill's path, so nothing here shows that it would select the skill.",
      "skill-creator's grader, a model, judged the checks. Each status follows from them: all met, some or none.",
      'A workspace does not record which revision of the skill was tested.',
      givenDate === undefined && 'The date is that of the benchmark, which may be later than the runs.',
      iteration.hasBorrowedPrompts === true &&
        'Prompts come from evals.json, which may have been edited since the runs.',
      trials.some((trial) => trial.hasUnsureTokens && trial.usage.tokens) &&
        'Tokens come from the benchmark, which counts characters where it has no tokens.',
    ].filter((limit) => limit !== false),
  };
  return { drafts: [reportOf(content)], notes, observedAnew: true };
}

/** No selection is written: the path was handed over, and no file says that the skill was read. */
function runOf(trial: Trial): Run {
  const { prompt, evalName, evalId, checks, usage } = trial;
  if (prompt === undefined && evalName === undefined && evalId === undefined)
    throw new InputError('A run has no prompt, `eval_name` or `eval_id`. Import the whole iteration folder.');
  const met = checks.filter((check) => check.met).length;
  return {
    task: {
      text: prompt ?? evalName ?? `Eval ${evalId}`,
      fidelity: prompt === undefined ? 'summary-only' : 'verbatim',
      naming: 'named',
      context: CONTEXT,
    },
    baseline: configurationOf(trial) === 'without_skill' || undefined,
    outcome: { status: statusOf(checks), summary: `Met ${met} of ${plural(checks.length, 'check')}.`, checks },
    usage: Object.values(usage).some(Boolean) ? usage : undefined,
  };
}
