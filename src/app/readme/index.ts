import { isUtf8 } from 'node:buffer';
import { InputError } from '../../format/errors.js';
import { type GitHub, PathTakenError, type Proposed, proposeFiles, retractPull } from '../../github/index.js';
import { askGit, gitBytes } from '../../registry/git.js';
import { pageAsMarkdown } from '../../render/page.js';
import { readmePage } from '../../render/query-page.js';
import { paragraphs, README_BRANCH } from '../bot.js';
import { query } from '../query.js';
import { withMarkers, withTable } from './table.js';

export interface ReadmeOptions {
  github: GitHub;
  root: string;
  /** From the top of the repository. */
  file: string;
}

/** One pull request that brings a README's table of results up to date, or the reason that none is needed. */
export async function proposeReadme({ github, root, file }: ReadmeOptions): Promise<Proposed | { skipped: string }> {
  const { rows } = await query({ root });
  if (rows.length === 0) return { skipped: 'The registry has no results yet.' };
  const hash = askGit(root, ['rev-parse', '--verify', '--quiet', `HEAD:${file}`]);
  if (!hash) throw new InputError(`The repository has no ${file}. Add one, or name another as the input \`file\`.`);
  // As git stores it, since a checkout may have other line ends.
  const bytes = gitBytes(root, ['cat-file', 'blob', hash]);
  if (!isUtf8(bytes)) throw new InputError(`${file} is not UTF-8, so the table cannot go into it. Save it as UTF-8.`);

  const marked = Buffer.from(withMarkers(bytes.toString()));
  const updated = withTable(marked, pageAsMarkdown(readmePage(rows)), file);
  if (updated.equals(bytes)) {
    await retractPull(github, README_BRANCH, 'The table is up to date, so this is not needed.');
    return { skipped: `${file} is up to date.` };
  }
  const body = paragraphs(
    'The table is derived from the merged reports. Each push to the default branch replaces this commit.',
    !marked.equals(bytes) &&
      'It is added as a last section. To have it elsewhere, move its two marker lines after the merge.',
  );
  const proposal = { branch: README_BRANCH, title: 'Update the table of results', body };
  try {
    return await proposeFiles(github, {
      ...proposal,
      files: { [file]: updated.toString() },
      replaces: { [file]: hash },
    });
  } catch (error) {
    if (!(error instanceof PathTakenError)) throw error;
    return { skipped: `${file} has changed since this checkout. The run for that push updates it.` };
  }
}
