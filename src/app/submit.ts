import { jsonFormLink } from '../forms/links.js';
import type { Proposed } from '../github/index.js';
import { titleFor } from '../github/title.js';
import type { Admitted } from '../rules/admit.js';
import type { FramedFinding } from '../rules/finding.js';
import type { Effects } from './effects.js';
import { confirm } from './questions.js';
import { findDestination, prepare } from './submit/prepare.js';

export interface SubmitOptions {
  root: string;
  file: string;
  /** `owner/repo`. Default: the root's configuration or git remote. */
  repository?: string | undefined;
  /** Without one, or without consent, the result is a link and GitHub is not called. */
  token?: string | undefined;
  /** Consent in advance. Otherwise the person is asked. */
  yes?: boolean | undefined;
}

export interface SubmitEffects extends Effects {
  /** Gets exactly what would be public, and its warnings, before anyone is asked or anything is sent. */
  onPreview?(file: Admitted, warnings: FramedFinding[]): void;
}

export type Submitted =
  | { status: 'invalid'; findings: FramedFinding[] }
  | { status: 'link'; url: string; prefilled: boolean }
  | { status: 'cancelled' }
  | Proposed;

/** Scrubs and validates a report or plan, and opens its pull request or gives the link to a pre-filled issue. */
export async function submit(
  options: SubmitOptions,
  { onProgress, onPreview, person }: SubmitEffects = {},
): Promise<Submitted> {
  const { root, token, yes } = options;
  const destination = await findDestination(root, options.repository);
  const { repository } = destination;
  const unsigned = prepare(root, options.file, destination);
  if (!unsigned.file) return { status: 'invalid', findings: unsigned.findings };
  if (!destination.isLocal)
    onProgress?.(`The root is not a copy of ${repository}, so duplicates and references are only checked there.`);

  if (!token || !(yes || person)) {
    onPreview?.(unsigned.file, unsigned.findings);
    const { text } = unsigned.file;
    const link = jsonFormLink(repository, text.trimEnd());
    return { status: 'link', ...(link.prefilled ? link : jsonFormLink(repository, JSON.stringify(JSON.parse(text)))) };
  }

  const { PULL_BODY, send, signIn } = await import('./submit/send.js');
  try {
    const sender = await signIn(token, repository, onProgress);
    const { file, findings } = prepare(root, options.file, destination, sender.login);
    if (!file) return { status: 'invalid', findings };
    onPreview?.(file, findings);
    const from = `${sender.login ?? "the token's App"}${sender.needsFork ? ', through a fork that is made if there is none' : ''}`;
    onProgress?.(
      `The pull request would add it to ${repository} as ${file.path}\n  From:  ${from}\n  Title: ${titleFor(file.stored)}\n  Text:  ${PULL_BODY}`,
    );
    const question = 'Have you read it for private data, and is it to be published?';
    return yes || (await confirm(person, 'publish', question, 'no'))
      ? await send(sender, file)
      : { status: 'cancelled' };
  } catch (error) {
    onProgress?.('No pull request was opened. Add --link to send it as an issue, which needs no token.');
    throw error;
  }
}
