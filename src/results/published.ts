import type { Registry } from '../format/registry.js';
import type { Config } from '../format/types.js';
import { compareText } from '../format/values.js';
import { scrubValue } from '../privacy/index.js';
import type { Publication } from './queue.js';

/** Where a site keeps the data that `query --root <its address>` reads, relative to its top. */
export const PUBLISHED_INDEX = 'api/v1/registry.json';
export const publishedShard = (number: number): string => `api/v1/registry/${number}.json`;
export const PUBLISHED_FORMAT = 'skill-compat-registry';

const SHARD_CHARACTERS = 2_000_000;

export interface PublishedIndex {
  format: typeof PUBLISHED_FORMAT;
  schemaVersion: 1;
  config: Config;
  /** How many files there are, numbered from 1. Each is `{ "reports": […], "plans": […] }`. */
  shards: number;
  /** How many there are in all files together, so that a reader notices a site that changed while it read. */
  reports: number;
  plans: number;
  /** By plan id. */
  publications: Record<string, Publication>;
  /** By `skillKey`, for the skills that the registry's own repository holds. */
  ownDigests: Record<string, readonly string[]>;
}

/** The files from which a reader rebuilds the registry, as `{ route: JSON text }`. Give it a redacted registry. */
export function publishedFiles(
  { config: { privacy, ...config }, reports, plans }: Registry,
  publications: ReadonlyMap<string, Publication> = new Map(),
  ownDigests: ReadonlyMap<string, readonly string[]> = new Map(),
): Record<string, string> {
  const shards: Record<'reports' | 'plans', string[]>[] = [];
  let room = 0;
  for (const [kind, values] of [['plans', plans] as const, ['reports', reports] as const]) {
    for (const value of [...values].sort((a, b) => compareText(a.id, b.id))) {
      const text = JSON.stringify(value);
      if (text.length > room) {
        shards.push({ reports: [], plans: [] });
        room = SHARD_CHARACTERS;
      }
      shards.at(-1)?.[kind].push(text);
      room -= text.length;
    }
  }
  const ids = new Set(plans.map((plan) => plan.id));
  const index: PublishedIndex = {
    format: PUBLISHED_FORMAT,
    schemaVersion: 1,
    config: scrubValue(config, privacy).value,
    shards: shards.length,
    reports: reports.length,
    plans: plans.length,
    publications: Object.fromEntries([...publications].filter(([id]) => ids.has(id))),
    ownDigests: Object.fromEntries(ownDigests),
  };
  const files: Record<string, string> = { [PUBLISHED_INDEX]: `${JSON.stringify(index)}\n` };
  for (const [at, shard] of shards.entries()) {
    files[publishedShard(at + 1)] = `{"reports":[${shard.reports.join(',')}],"plans":[${shard.plans.join(',')}]}\n`;
  }
  return files;
}
