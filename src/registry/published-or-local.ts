import { type Derived, derive } from '../results/derive.js';
import { type ReportFilter, reportTest } from '../results/filter.js';
import { planPublications } from './history.js';
import { loadRegistry } from './load.js';

export interface OpenOptions {
  now?: Date | undefined;
  filter?: ReportFilter;
  /** Whether to ask git when each plan was published. */
  withPublications?: boolean;
  onUnreadable?: ((file: string, rule: string) => void) | undefined;
}

export const isAddress = (root: string): boolean => /^https?:\/\//i.test(root);

/** The results of a registry's folder, or of its published site. */
export async function openResults(root: string, options: OpenOptions = {}): Promise<Derived> {
  const only = reportTest(options.filter ?? {});
  const { publications, unreadable, ...registry } = isAddress(root)
    ? await (await import('./published.js')).loadPublished(root)
    : await loadLocal(root, options);
  for (const { file, rule } of unreadable) options.onUnreadable?.(file, rule);
  return derive(registry, { now: (options.now ?? new Date()).getTime(), publications, only });
}

async function loadLocal(root: string, { withPublications }: OpenOptions) {
  const { config, reports, plans, unreadable } = await loadRegistry(root);
  const publications = withPublications && plans.length > 0 ? planPublications(root) : undefined;
  return { config, reports, plans, unreadable, publications };
}
