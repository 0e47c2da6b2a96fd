import { en } from '../messages/index.js';
import { findLeaks } from '../privacy/index.js';
import type { Check } from '../registry/check.js';
import { type FramedFinding, toFindings } from '../rules/finding.js';
import { leakProblem } from '../rules/privacy.js';
import { concernsRegistry } from './bot.js';

/** What findings have in place of a file's path. */
export const PULL_TEXT = "the pull request's title and description";

const REMEDY =
  'Revoke the credential, take it out, and delete that revision under "edited". Any edit of yours runs this check again.';

/** The credentials in the text of a pull request that adds evidence. Personal data there is left to `review`. */
export function secretsInPullText(text: string, check: Check): FramedFinding[] {
  const { privacy } = check.config;
  const secrets = concernsRegistry(check) ? findLeaks(text, privacy).filter((leak) => leak.category === 'secret') : [];
  const findings = toFindings(
    { path: PULL_TEXT, text, places: [], problems: secrets.map((leak) => leakProblem(leak)) },
    privacy,
    en,
  );
  return findings.map((finding) => ({ ...finding, remedy: REMEDY, fixable: false }));
}
