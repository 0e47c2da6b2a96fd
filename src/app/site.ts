import { join, relative, resolve } from 'node:path';
import { CannotRunError } from '../format/errors.js';
import { kindOfPath } from '../format/layout.js';
import { plural } from '../messages/en/words.js';
import { scrub, scrubValue } from '../privacy/index.js';
import { toSlashes } from '../registry/files.js';
import { prefixOf } from '../registry/git.js';
import { planPublications } from '../registry/history.js';
import { loadRegistry } from '../registry/load.js';
import { repositoryOf } from '../registry/remote.js';
import { siteFiles } from '../site/files.js';
import { writeFolder } from '../site/output-folder.js';
import { ROUTES } from '../site/routes.js';
import { findOwnDescriptions, findOwnDigests } from './own-skills.js';

export interface BuiltSite {
  summary: string;
  /** What the site lacks, and how to fix that. */
  notes: string[];
  /** The first page's file. */
  index: string;
}

/** The most that GitHub Pages publishes. */
const PAGES_BYTES = 1e9;

export interface SiteOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** A new or empty folder, or one that an earlier build made. */
  out: string;
  /** The moment at which age is judged. Default: now. */
  now?: Date | number;
}

export async function buildSite({ root = '.', out, now = Date.now() }: SiteOptions): Promise<BuiltSite> {
  if (out.trim() === '' || kindOfPath(`${toSlashes(relative(resolve(root), resolve(out)))}/`)) {
    throw new CannotRunError(
      'The site needs a folder of its own, outside the reports and plans. Name one such as _site.',
    );
  }
  const { config: settings, reports, plans, paths, unreadable } = await loadRegistry(root);
  // The allowed values are what would be leaks anywhere else, so the list itself is not published.
  const { privacy, ...rest } = settings;
  const config = scrubValue(rest, privacy).value;
  const repository = repositoryOf(root, config);
  const publications = plans.length > 0 ? planPublications(root) : new Map();
  const ownDigests = await findOwnDigests(root, { config, reports, plans });
  const descriptions = await findOwnDescriptions(root, { config, reports, plans });
  const prefix = prefixOf(root) ?? '';
  const safePaths = new Map([...paths].map(([stored, path]) => [stored, scrub(prefix + path, privacy).text]));

  const written = writeFolder(
    out,
    siteFiles({
      registry: { config, reports, plans },
      repository,
      paths: safePaths,
      publications,
      ownDigests,
      descriptions: new Map([...descriptions].map(([key, text]) => [key, scrub(text, privacy).text])),
      now: Number(now),
    }),
  );

  const notes = unreadable.map(
    ({ file, rule }) => `Left out ${file} (${rule}). Run \`skill-compat validate\` to see why.`,
  );
  if (!repository)
    notes.push('The site has no links to issue forms or files. Set `repository` in skill-compat.yml to get them.');
  if ([...publications.values()].some(({ shallow }) => shallow)) {
    notes.push(
      'The git history is cut off, so a plan may be older than the site says. Check out with `fetch-depth: 0`.',
    );
  }
  if (written.bytes > PAGES_BYTES)
    notes.push('The site is over the 1 GB that GitHub Pages takes. Publish it elsewhere.');
  const contents = `${plural(reports.length, 'report')} and ${plural(plans.length, 'plan')}`;
  return {
    summary: `Built a site of ${contents}: ${written.files} files, ${(written.bytes / 1e6).toFixed(1)} MB.`,
    notes,
    index: join(out, ROUTES.overview),
  };
}
