import type { Config, Plan, Report, Stored } from './types.js';

/** What a registry holds. Every reader derives its results from this. */
export interface Registry {
  config: Config;
  reports: Report[];
  plans: Plan[];
}

export function registryOf(stored: Iterable<Stored>, config: Config): Registry {
  const registry: Registry = { config, reports: [], plans: [] };
  for (const each of stored) {
    if (each.kind === 'report') registry.reports.push(each.value);
    else registry.plans.push(each.value);
  }
  return registry;
}
