import type { Destination } from '../importers/importer.js';
import { committedPaths } from './git-files.js';
import { type Publication, planPublications } from './history.js';
import { loadRegistry } from './load.js';

/** The registry as an importer sees it. Git is only asked when an importer needs the answer. */
export async function loadDestination(root: string): Promise<Destination> {
  const { reports, plans, paths } = await loadRegistry(root);
  const isCommitted = committedPaths(root);
  let publications: Map<string, Publication> | undefined;
  const publishedAt = (id: string) => {
    publications ??= planPublications(root);
    const publication = publications.get(id);
    return publication && !publication.shallow ? Date.parse(publication.date) : undefined;
  };
  return {
    reports: reports
      .filter(({ withdrawn }) => !withdrawn)
      .map((value) => {
        const path = paths.get(value) ?? value.id;
        return { value, path, isCommitted: () => isCommitted(path) };
      }),
    plans: plans
      .filter(({ withdrawn }) => !withdrawn)
      .map((value) => ({ value, publishedAt: () => publishedAt(value.id) })),
  };
}
