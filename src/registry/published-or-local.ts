import type { Registry } from '../format/registry.js';
import type { Report } from '../format/types.js';
import { type Derived, derive } from '../results/derive.js';
import { type ReportFilter, reportTest } from '../results/filter.js';
import { type SkillFilter, skillTest } from '../results/select.js';
import { planPublications } from './history.js';
import { loadOutlines } from './outlines.js';

export interface OpenOptions {
  now?: Date | undefined;
  /** Only the reports of a skill that it names can be shown whole. */
  filter?: ReportFilter & SkillFilter;
  /** The id of one more report that is to be shown whole. */
  report?: string | undefined;
  /** Whether to ask git when each plan was published. */
  withPublications?: boolean;
  findOwnDigests?: (root: string, registry: Registry) => Promise<Map<string, string[]>>;
  onUnreadable?: ((file: string, rule: string) => void) | undefined;
}

export const isAddress = (root: string): boolean => /^https?:\/\//i.test(root);

/** The results of a registry's folder, or of its published site. */
export async function openResults(root: string, options: OpenOptions = {}): Promise<Derived> {
  const only = reportTest(options.filter ?? {});
  const { publications, ownDigests, unreadable, ...registry } = isAddress(root)
    ? await (await import('./published.js')).loadPublished(root)
    : await loadLocal(root, options);
  for (const { file, rule } of unreadable) options.onUnreadable?.(file, rule);
  return derive(registry, { now: (options.now ?? new Date()).getTime(), publications, ownDigests, only });
}

async function loadLocal(root: string, { filter = {}, report, withPublications, findOwnDigests }: OpenOptions) {
  const isNamed = filter.skill ? skillTest(filter) : () => false;
  const isShownWhole = ({ id, skill }: Report) => id === report || isNamed(skill);
  const { config, reports, plans, unreadable } = await loadOutlines(root, isShownWhole);
  const publications = withPublications && plans.length > 0 ? planPublications(root) : undefined;
  const ownDigests = await findOwnDigests?.(root, { config, reports, plans });
  return { config, reports, plans, unreadable, publications, ownDigests };
}
