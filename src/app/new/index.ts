import { CannotRunError } from '../../format/errors.js';
import type { Registry } from '../../format/registry.js';
import type { Stored } from '../../format/types.js';
import { plural } from '../../messages/en/words.js';
import { loadRegistry } from '../../registry/load.js';
import { storeDrafts } from '../../registry/store.js';
import type { Admission } from '../../rules/admit.js';
import { hasErrors } from '../../rules/validate.js';
import type { Effects } from '../effects.js';
import { Cancelled, type Respondent } from '../questions.js';
import { Draft } from './draft.js';
import {
  answersOf,
  KINDS,
  type Kind,
  keywordsIn,
  kindOf,
  missingForBattery,
  type NewOptions,
  skillIn,
  startOf,
} from './options.js';
import { askBattery, askPlan } from './plan.js';
import { askReport, type Start } from './report.js';
import { DEFAULTS, withDraft, withFlags } from './respondents.js';

/** Writes a report or a plan from the flags and, where there is a person, from their answers. */
export async function writeNew(
  root: string,
  named: Kind | undefined,
  options: NewOptions,
  effects: Effects,
): Promise<Admission> {
  const { person, onProgress: tell = () => {} } = effects;
  const kind = kindOf(named, options);
  // What starts a client is loaded only when it is asked for.
  if (kind === 'wordings') return (await import('./wordings.js')).draftWordings(root, options, effects);
  const registry = await loadRegistry(root);
  const given = answersOf(options);
  const start = startOf(options, registry.plans);
  const interview = async (others: Respondent) => {
    const stored = await compose(
      withFlags(given, others),
      kind,
      registry,
      start,
      options.folder && skillIn(options.folder),
    );
    const indirect = stored.kind === 'plan' && stored.value.tasks.find(({ id }) => id === 'indirect');
    const keywords = indirect && options.folder ? keywordsIn(indirect.text, options.folder) : [];
    if (keywords.length > 0)
      tell(
        `The indirect prompt shares words with the description: ${keywords.join(', ')}. If they are keywords, reword it before you publish the plan.`,
      );
    // What a person enters is new, so a taken id gets a number, and an equal result follows the earlier one.
    return storeDrafts(root, [stored], { observedAnew: true });
  };

  const missing = missingForBattery(given);
  if (kind === 'battery' && missing.length === 0) return interview(DEFAULTS);
  if (!person) {
    const advice =
      kind === 'report'
        ? ['Run it in one, or make the report from a transcript with `skill-compat import`.']
        : ['Run it in one, or make a trigger battery with `skill-compat new battery` and:', ...missing];
    throw new CannotRunError(['`new` asks questions, and there is no terminal.', ...advice].join('\n'));
  }

  const draft = new Draft(root, `${kind ?? ''} ${options.plan ?? ''}`, registry.config.privacy);
  try {
    const review = draft.size > 0 && (await resume(draft, person));
    const admission = await interview(withDraft(draft, person, review));
    if (!hasErrors(admission.findings)) draft.discard();
    return admission;
  } catch (error) {
    throw error instanceof Cancelled ? new CannotRunError('Cancelled. Nothing was added to the registry.') : error;
  } finally {
    if (draft.size > 0) tell(whereAnswersAre(draft));
  }
}

async function compose(
  ask: Respondent,
  named: Kind | undefined,
  registry: Registry,
  start: Start,
  skillFolder?: string,
): Promise<Stored> {
  const kind = named ?? (await ask.choose({ id: 'kind', message: 'What do you want to write?', choices: KINDS }));
  if (kind === 'report') return { kind, value: await askReport(ask, registry, start, new Date()) };
  return { kind: 'plan', value: await (kind === 'battery' ? askBattery : askPlan)(ask, registry.config, skillFolder) };
}

/** Whether the person wants to see the kept answers again. */
async function resume(draft: Draft, person: Respondent): Promise<boolean> {
  const answer = await person.choose({
    id: 'resume',
    message: `An unfinished interview has ${plural(draft.size, 'answer')}.`,
    choices: [
      { value: 'continue', label: 'Go on where it stopped' },
      { value: 'review', label: 'Go through them again, to change some' },
      { value: 'discard', label: 'Delete them and start again' },
    ],
  });
  if (answer === 'discard') draft.discard();
  return answer === 'review';
}

function whereAnswersAre({ isSaved, path, answers }: Draft): string {
  if (isSaved) return `Your answers are kept in ${path}. Run the same command again to go on.`;
  const lines = Object.entries(answers).map(([id, answer]) => `  ${id}: ${answer}`);
  return [`Your answers could not be kept in ${path}, so here they are:`, ...lines].join('\n');
}
