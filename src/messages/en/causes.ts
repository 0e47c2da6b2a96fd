import type { Cause, ClientHabit, Layer, Observation, Problem } from '../../results/index.js';
import { client } from './evidence.js';

/** What someone who wants to use the skill can do, and what its author can. */
export interface Remedy {
  forUser: string;
  forAuthor: string;
}

export interface CauseWords extends Remedy {
  /** It follows "because". */
  why: string;
}

export const causes: Record<Cause, CauseWords> = {
  defect: {
    why: 'its SKILL.md has a defect',
    forUser: 'Run `skill-compat doctor` on your copy, and fix what it names.',
    forAuthor: 'Run `skill-compat doctor` on the skill. It names the line and the fix.',
  },
  'description-too-long': {
    why: 'the client drops a skill whose description is over 1,024 characters',
    forUser: 'Shorten `description` in your copy of SKILL.md to 1,024 characters.',
    forAuthor: 'Keep in `description` what the skill does and when to use it, and move the rest to the body.',
  },
  'not-searched': {
    why: 'the installer does not look in its folder',
    forUser: "Give the installer the address of the skill's own folder, or add `--full-depth`.",
    forAuthor: 'Move the skill to `skills/<name>/`.',
  },
  internal: {
    why: 'it is marked as internal, so the installer takes it only when it is named',
    forUser: 'Name it with `--skill`.',
    forAuthor: 'If it is meant for everyone, delete `metadata.internal`.',
  },
  'name-collision': {
    why: 'another installed skill has the same name or folder',
    forUser: 'Install only one of the two, or rename your copy.',
    forAuthor: 'Choose a more specific name, of lower-case letters, digits and hyphens.',
  },
  'files-left-out': {
    why: 'the installer leaves out a file that SKILL.md needs',
    forUser: "Copy the skill's folder by hand.",
    forAuthor: 'Rename that file. The report names it.',
  },
  'built-in-name': {
    why: 'a built-in skill of the same name hides it',
    forUser: 'Install it for your user with `--global`, or rename your copy.',
    forAuthor: 'Choose a name that the client does not use itself.',
  },
  'crowded-out': {
    why: "the other installed skills use up the client's room for descriptions",
    forUser: 'Install only the skills that you need, or call this one by name.',
    forAuthor: 'Shorten the descriptions of the set, and choose a name that says what the skill does.',
  },
  'description-limit': {
    why: 'its description is longer than the client shows',
    forUser: 'If the model does not pick it, call it by name.',
    forAuthor: 'Shorten `description`, and put the words that should trigger the skill first.',
  },
  'names-only': {
    why: "the client shows the model every skill's name and no description",
    forUser: "Use the words of the skill's name in your task, or call it by name.",
    forAuthor: 'Choose a name that says what the skill does.',
  },
  'manual-only': {
    why: 'it asks to be loaded only when it is called by name',
    forUser: 'Call it by name.',
    forAuthor: 'Nothing, if that is meant.',
  },
  paths: {
    why: 'it asks to be offered only once a file matches its `paths`',
    forUser: 'Work on a matching file, or call it by name.',
    forAuthor: 'Nothing, if that is meant.',
  },
  'plugin-name-too-long': {
    why: 'its name, joined to that of its plugin, is too long for the client',
    forUser: 'Install it with the `skills` installer, not as a plugin.',
    forAuthor: 'Shorten the names, so that `plugin:skill` has at most 64 characters.',
  },
  'plugin-refused': {
    why: 'the client refuses its plugin',
    forUser: 'Install it with the `skills` installer, not as a plugin.',
    forAuthor: "Correct the plugin's manifests. The report has the client's error.",
  },
  'plugin-empty': {
    why: 'the client takes no skill from its plugin',
    forUser: 'Install it with the `skills` installer, not as a plugin.',
    forAuthor: "Put the plugin's skills into folders under its `skills/`.",
  },
};

const DOCTOR = 'Run `skill-compat doctor` on the skill, and `skill-compat probe` to see it for yourself.';

/** Where no report states a cause. */
const REMEDIES: Record<Layer | 'no-gain', Remedy> = {
  discovery: { forUser: "Copy the skill's folder by hand.", forAuthor: DOCTOR },
  install: { forUser: "Copy the skill's folder by hand to where the client reads skills.", forAuthor: DOCTOR },
  listing: { forUser: 'Try it alone, call it by name, or use a client that lists it.', forAuthor: DOCTOR },
  selection: {
    forUser: 'Call it by name, and keep it only in the projects that need it.',
    forAuthor: 'Say in `description` when to use it and when not. `skill-compat tune` looks for better words.',
  },
  outcome: {
    forUser: 'Read which checks it missed, and look over its work for those.',
    forAuthor: 'Fix the steps behind the missed checks. `skill-compat compare` shows whether that helped.',
  },
  'no-gain': {
    forUser: 'Try your task without it: the model did about as well alone.',
    forAuthor: 'Keep only what the model does not know already, or plan harder tasks.',
  },
};

export function remedy({ seen, verdict, layer }: Problem): Remedy {
  return seen?.cause ? causes[seen.cause] : REMEDIES[verdict?.reason.code === 'no-gain' ? 'no-gain' : layer];
}

/** Why a layer fell short, with doctor's rule if the report names one. Empty if no cause is known. */
export function cause({ cause: code, defect }: Observation): string {
  return code ? causes[code].why + (defect ? ` (${defect})` : '') : '';
}

export const habit = (of: ClientHabit): string =>
  `In ${client(of.client)}, ${causes[of.cause].why}. That is no fault of any skill.`;
