import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { objectIn, requestWithData } from '../../checks/judge.js';
import { DRIVEN_CLIENTS } from '../../clients/index.js';
import { type Workspace, writeFilesIn } from '../../exec/workspace.js';
import { type Subject, subjectOf } from '../../harness/subject.js';
import { skillFinding } from '../../messages/en/doctor.js';
import { findLeaks } from '../../privacy/index.js';
import { MAX_LENGTH } from '../../skill/defects/fields.js';
import { withDescription } from '../../skill/description.js';
import { listContents } from '../../skill/files.js';
import { loadDefects, readSkill } from '../../skill/index.js';
import { textOf } from '../../skill/read.js';
import type { Miss } from './scores.js';

const BODY_CHARACTERS = 12_000;

/** The longest description of this skill that no client cuts. Those that list names only cut none. */
export function longestUncut({ name, frontmatter }: Subject): number {
  const isCut = (length: number) => {
    const description = 'x'.repeat(length);
    const skill = { name, description, whenToUse: textOf(frontmatter.when_to_use) };
    return DRIVEN_CLIENTS.some(({ driver }) => {
      const listed = driver.loading.listing.offer?.([skill], undefined)[0]?.description;
      return listed && !listed.includes(description);
    });
  };
  let length: number = MAX_LENGTH.description;
  while (isCut(length)) length--;
  return length;
}

/** All that the model is told of a description that was tried. Nothing in it comes from the held-out part. */
export type Attempt = { description: string } & ({ misses: Miss[] } | { refused: string });

export const draftRequest = ({ name, header }: Subject, attempts: readonly Attempt[], longest: number): string =>
  requestWithData(
    `You write the description of an Agent Skill. A model sees the name and the description, among those of other skills, and decides from them whether to load the skill for a user's message. "attempts" has the descriptions that were tried, oldest first, each with the messages on which the model decided wrongly, or with the reason why it was refused. Write a new one that would get such messages right. Say what the skill does, when to use it, and when not if that is needed. Describe kinds of request and do not quote the messages, since it will be tested on others. Stay true to the skill's instructions, and to the language of the first description. Write one line of at most ${longest} characters.`,
    { name, instructions: header.body.slice(0, BODY_CHARACTERS), attempts },
    '{"description": "<text>"}',
  );

export const readDraftReply = (reply: string): string | undefined =>
  textOf(textOf(objectIn(reply).description)?.replace(/[\s\p{Cc}]+/gu, ' '));

/** A copy of the skill with another description, in a folder of its own. */
export function draftOf(original: Subject, description: string, workspace: Workspace): Subject {
  const folder = join(workspace.newProject(), '..', 'skill', basename(original.folder));
  for (const { path, location } of listContents(original.folder).files) cpSync(location, join(folder, path));
  writeFilesIn(folder, { [original.file?.name ?? 'SKILL.md']: withDescription(original, description) });
  return subjectOf(readSkill(folder), folder, { source: original.identity.source });
}

/** Why a draft is not worth any runs. */
export function reasonToRefuse(
  draft: Subject,
  original: Subject,
  attempts: readonly Attempt[],
  longest: number,
): string | undefined {
  const { description = '' } = draft;
  if (attempts.some((attempt) => attempt.description === description)) return 'It was tried before.';
  if (description.length > longest) return `It has ${description.length} characters, and the limit is ${longest}.`;
  if (findLeaks(description).length > 0) return 'It holds something that looks like a secret or personal data.';
  const known = loadDefects(original).map(({ code }) => code);
  const defect = draft.defects.find(({ code }) => !known.includes(code));
  return defect && skillFinding(defect).message;
}
