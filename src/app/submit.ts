import { CannotRunError } from '../format/errors.js';
import { jsonFormLink } from '../forms/links.js';
import type { Proposed } from '../github/index.js';
import { titleFor } from '../github/title.js';
import { plural } from '../messages/en/words.js';
import type { Admitted } from '../rules/admit.js';
import type { FramedFinding } from '../rules/finding.js';
import type { Effects } from './effects.js';
import { confirm } from './questions.js';
import { findDestination, findFiles, prepare } from './submit/prepare.js';

export interface SubmitOptions {
  root: string;
  /** Reports, plans, and folders of them. */
  files: readonly string[];
  /** `owner/repo`. Default: the root's configuration or git remote. */
  repository?: string | undefined;
  /** Without one, or without consent, the result is a link for each file, and GitHub is not called. */
  token?: string | undefined;
  /** Consent in advance. Otherwise the person is asked. */
  yes?: boolean | undefined;
}

export interface SubmitEffects extends Effects {
  /** Gets exactly what would be public, and its warnings, before anyone is asked or anything is sent. */
  onPreview?(files: Admitted[], warnings: FramedFinding[]): void;
}

export type Submitted =
  | { status: 'invalid'; findings: FramedFinding[] }
  | { status: 'links'; links: { url: string; prefilled: boolean }[] }
  | { status: 'cancelled' }
  /** Nobody could be asked, and the files are too many for links. */
  | { status: 'unconfirmed' }
  | Proposed;

/** Each link is an issue to send by hand, and a pull request for a maintainer to read. */
const MOST_LINKS = 10;

/** Scrubs and validates reports and plans, and opens one pull request for all or gives links to pre-filled issues. */
export async function submit(
  options: SubmitOptions,
  { onProgress, onPreview, person }: SubmitEffects = {},
): Promise<Submitted> {
  const { root, token, yes } = options;
  const destination = await findDestination(root, options.repository);
  const { repository } = destination;
  const named = findFiles(root, options.files, destination);
  // Most of a registry's folder is merged already. Until GitHub says which, those that git does not have stand for all.
  const uncommitted = named.filter(({ committedAs }) => !committedAs);
  const unsigned = prepare(root, named.length > 1 ? uncommitted : named, destination);
  if (!unsigned.files) return { status: 'invalid', findings: unsigned.findings };
  if (!destination.isLocal)
    onProgress?.(`The root is not a copy of ${repository}, so duplicates and references are only checked there.`);

  if (!token || !(yes || person)) {
    const committed = named.length > 1 ? named.length - uncommitted.length : 0;
    if (committed > 0)
      onProgress?.(
        `Left out ${plural(committed, 'committed file')}, which may be merged already. Name one alone to get its link.`,
      );
    if (unsigned.files.length > MOST_LINKS && !token)
      throw new CannotRunError(
        `Nothing was sent. An issue takes one file, and these are ${unsigned.files.length}. For one pull request, set GITHUB_TOKEN and leave out --link, or commit the files and push them yourself.`,
      );
    onPreview?.(unsigned.files, unsigned.findings);
    if (unsigned.files.length > MOST_LINKS) return { status: 'unconfirmed' };
    return { status: 'links', links: unsigned.files.map(({ text }) => linkFor(repository, text)) };
  }

  const { mergedAmong, PULL_BODY, send, signIn } = await import('./submit/send.js');
  try {
    const sender = await signIn(token, repository, onProgress);
    const merged = await mergedAmong(sender, named.length > 1 ? named.flatMap((each) => each.committedAs ?? []) : []);
    const unmerged = named.filter(({ committedAs }) => !merged.has(committedAs));
    if (unmerged.length === 0) return { status: 'merged' };
    if (merged.size > 0) onProgress?.(`Left out ${plural(merged.size, 'file')} that the registry has already.`);
    const { files, findings } = prepare(root, unmerged, destination, sender.login);
    if (!files) return { status: 'invalid', findings };
    onPreview?.(files, findings);
    const from = `${sender.login ?? "the token's App"}${sender.needsFork ? ', through a fork that is made if there is none' : ''}`;
    onProgress?.(
      `The pull request would add ${plural(files.length, 'file')} to ${repository}.\n  From:  ${from}\n  Title: ${titleFor(files.map((file) => file.stored))}\n  Text:  ${PULL_BODY}`,
    );
    const question = 'Have you read it for private data, and is it to be published?';
    return yes || (await confirm(person, 'publish', question, 'no'))
      ? await send(sender, files)
      : { status: 'cancelled' };
  } catch (error) {
    onProgress?.('No pull request was opened. Add --link to send it as an issue, which needs no token.');
    throw error;
  }
}

function linkFor(repository: string, text: string): { url: string; prefilled: boolean } {
  const indented = jsonFormLink(repository, text.trimEnd());
  return indented.prefilled ? indented : jsonFormLink(repository, JSON.stringify(JSON.parse(text)));
}
