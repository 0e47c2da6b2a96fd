import { fromHome } from '../../exec/user-folders.js';
import type { Model } from '../../harness/model.js';
import { settingsOf } from '../../harness/run-setup.js';
import { isLoopback } from '../../harness/sign-in.js';
import { allOf, plural } from '../../messages/en/words.js';
import { terminalLine } from '../../render/terminal.js';
import type { Effects } from '../effects.js';
import { Cancelled, confirm } from '../questions.js';
import type { TrialOptions } from './options.js';
import { missingAmong, type Scheduled } from './schedule.js';

interface Announcement {
  trials: readonly Scheduled[];
  judge: Model | undefined;
  warnings: readonly string[];
  /** What may follow these runs. */
  next?: string | undefined;
}

/** Says how many runs there will be and how they are set up, and lets the person say no. */
export async function announce(
  { trials, judge, warnings, next }: Announcement,
  options: TrialOptions,
  { onProgress, person }: Effects,
): Promise<void> {
  const missing = missingAmong(trials);
  const count = Math.min(missing.length, options.maxRuns ?? missing.length);
  const baselines = missing.slice(0, count).filter(({ trial }) => trial.baseline).length;
  const settings = [...new Set(trials.map(({ setting }) => setting))];
  const places = allOf(new Set(settings.map(({ where }) => where)));
  const reused = trials.length - missing.length;
  const lines = [
    `This makes ${plural(count, 'run')} in ${places}${baselines > 0 ? `, ${baselines} of them without the skill` : ''}, each of at most ${settings[0]?.setUp.seconds} seconds.`,
    reused > 0 && `The journal holds ${plural(reused, 'run')} already. --fresh starts again.`,
    count < missing.length && `--max-runs leaves out ${plural(missing.length - count, 'run')}.`,
    next,
    ...settings.flatMap(({ plan, isPublished, isEvidence, where, revision, setUp }) => [
      isEvidence && !isPublished && `The plan "${plan.id}" is not in this registry, so the runs will not cite it.`,
      `The skill${revision ? ` (${revision})` : ''} is ${fromHome(setUp.subject.folder)}.`,
      `${where}: ${settingsOf(setUp).join('. ')}. It signs in with ${setUp.signIn.description}.`,
      isEvidence &&
        setUp.signIn.endpoint &&
        isLoopback(setUp.signIn.endpoint) &&
        'The endpoint is on this machine. If its model is a script, the report is no evidence: do not publish it.',
    ]),
    judge && `The judge signs in with ${judge.signIn.description}.`,
    ...warnings,
  ];
  for (const line of new Set(lines)) if (line) onProgress?.(line);
  if (!person || options.yes || (count === 0 && !next)) return;
  for (const { id, text } of new Set(missing.map(({ trial }) => trial.planned)))
    onProgress?.(`  ${id}: ${terminalLine(text)}`);
  if (!(await confirm(person, 'send', 'Send these tasks? They use your account.', 'yes'))) throw new Cancelled();
}
