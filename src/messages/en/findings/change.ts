import type { ChangeCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';
import { allOf } from '../words.js';

const REWRITE = 'squash the branch into one commit, or open a new pull request from a clean one';
const KEEP_OUT = `To keep it out of the registry's history, ${REWRITE}.`;
const STILL_HELD = 'It is gone now, but the commit still holds it.';

const firstFew = (paths: string[]) =>
  allOf(paths.length > 3 ? [...paths.slice(0, 3), `${paths.length - 3} more`] : paths);

export const CHANGE_FINDINGS: FindingCatalogue<ChangeCause> = {
  'unreadable-evidence-removed': () => [
    'A merged file with a Reading error is deleted, and evidence only grows.',
    'Restore it and repair it. If it is wrong, also withdraw it.',
  ],
  'evidence-removed': ({ kind, id }) => [
    `The merged ${kind} "${id}" is deleted or has lost its id, and evidence only grows.`,
    'Restore it. If it is wrong, add "withdrawn": { "reason": "…" } to it.',
  ],
  'evidence-rewritten': ({ kind, field }) => [
    `\`${field}\` of a merged ${kind} is changed.`,
    `Undo that, and add a new ${kind}. A merged one can only be moved, reformatted, redacted or withdrawn.`,
  ],
  'evidence-amended': ({ kind, reporter, how }) => [
    `A merged ${kind}${reporter ? ` by ${reporter}` : ''} is ${allOf(how)}.`,
    `Before merging, check that ${reporter ?? 'its author'} agrees or has been told why, and that no result is being hidden.`,
  ],
  'plan-not-published': ({ plan }) => [
    `The plan "${plan}" is not published yet, so its checks could have been fitted to the result.`,
    'Merge the plan by itself and then run it, or delete `plan` and send this as an unplanned run.',
  ],
  'plan-published-later': ({ plan, publishedOn, testedOn }) => [
    `The plan "${plan}" was published on ${publishedOn}, after this test of ${testedOn}.`,
    'Run the task again, or delete `plan` and send this as an unplanned run.',
  ],
  'history-too-large': ({ commit }) => [
    `Commit ${commit} has a version of this file that is too large to check for secrets.`,
    KEEP_OUT,
  ],
  'secret-in-history': ({ commit, kind }) => [
    `Commit ${commit} put a credential (${kind}) in this file. ${STILL_HELD}`,
    `Revoke it first. Then ${REWRITE}.`,
  ],
  'personal-data-in-history': ({ commit, kind }) => [
    `Commit ${commit} put personal data (${kind}) in this file. ${STILL_HELD}`,
    KEEP_OUT,
  ],
  'secret-in-message': ({ commit, kind }) => [
    `The message of commit ${commit} holds what looks like a credential (${kind}).`,
    'Revoke it first. Then reword that commit, or open a new pull request from a clean branch.',
  ],
  'secret-in-config': ({ kind }) => [
    `The configuration holds what looks like a credential (${kind}).`,
    'Revoke it first, and delete it here. If it is no credential, a maintainer can list it under `privacy.allow`, and merge that in spite of this check.',
  ],
  'misplaced-file': ({ kind, belongs }) => [
    `This is a ${kind}, but it is outside the registry's folders, so it would never be counted.`,
    `Move it to ${belongs}, where it will be checked.`,
  ],
  'nested-clone': () => [
    'This folder is a git repository of its own. Git stores only an empty link to it, so none of its files were sent.',
    'Copy the files that you meant to send out of it. Then take it out with `git rm --cached`, and move it out of this repository.',
  ],
  'mixed-change': ({ paths }) => [
    `The change adds evidence and also touches code, workflows or configuration: ${firstFew(paths)}.`,
    'Send them as two changes, so that evidence can be merged without reviewing code.',
  ],
};
