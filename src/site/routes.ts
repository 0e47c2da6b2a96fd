import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { slugOf } from '../format/layout.js';
import type { Format } from '../format/schemas/index.js';
import type { SkillIdentity } from '../format/types.js';

const PLAIN = /^[a-z0-9]+(?:[._-][a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;

/**
 * Any text as one part of a path. It depends on that text alone, so a route never moves when the registry grows.
 * A plain name never holds `--`, so it cannot be mistaken for a hashed one.
 */
function segment(text: string): string {
  if (text.length <= 128 && PLAIN.test(text) && !WINDOWS_DEVICE.test(text)) return text;
  return `${slugOf(text).slice(0, 48)}--${bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16)}`;
}

/** Always three parts, so that no skill's folder lies inside another's. */
function skillPath({ source, name }: SkillIdentity): string {
  const lower = source.toLowerCase();
  const origin = lower.includes(':') ? [lower.startsWith('npm:') ? 'npm' : 'web', lower] : lower.split('/');
  return [...origin, name.normalize('NFC')].map(segment).join('/');
}

export type SchemaName = Format | 'index' | 'skill' | 'client' | 'queue';

/** Every address on the site, relative to its root. Other sites link to these, so they are a public contract. */
export const ROUTES = {
  overview: 'index.html',
  queue: 'queue/index.html',
  builder: 'new/index.html',
  method: 'method/index.html',
  data: 'api/index.html',
  skill: (skill: SkillIdentity) => `skills/${skillPath(skill)}/index.html`,
  client: (client: string) => `clients/${segment(client)}/index.html`,
  report: (id: string) => `reports/${segment(id)}.html`,
  plan: (id: string) => `plans/${segment(id)}.html`,
  badge: (skill: SkillIdentity, client: string) => `badges/${skillPath(skill)}/${segment(client)}.svg`,
  skillBadge: (skill: SkillIdentity) => `badges/${skillPath(skill)}.svg`,
  catalogueJson: 'api/v1/index.json',
  queueJson: 'api/v1/queue.json',
  skillJson: (skill: SkillIdentity) => `api/v1/skills/${skillPath(skill)}.json`,
  clientJson: (client: string) => `api/v1/clients/${segment(client)}.json`,
  reportJson: (id: string) => `api/v1/reports/${segment(id)}.json`,
  schema: (name: SchemaName) => `api/v1/schema/${name}.schema.json`,
  asset: (name: string) => `assets/${name}`,
};

/** A route in a language's part of the site. English is at the top, as are a report's page and all but pages. */
export const localised = (route: string, language: string): string =>
  language !== 'en' && /^(?!reports\/)[^?#]*(?:\.html|(?:^|\/)rows\.js)(?:[?#]|$)/.test(route)
    ? `${language}/${route}`
    : route;

/** A file in the same folder as a route. */
export function beside(route: string, name: string): string {
  return route.slice(0, route.lastIndexOf('/') + 1) + name;
}

/** The way from one page to any route. Links are relative, so the site works under a sub-path and from disk. */
export function relativeTo(page: string, route: string): string {
  return '../'.repeat(page.split('/').length - 1) + route;
}

/** The anchor of a client's answer on a skill's page. */
export const clientAnchor = (client: string): string => `client-${segment(client)}`;

/** The anchor of a task on its plan's page. */
export const taskAnchor = (task: string): string => `task-${segment(task)}`;

/** The builder, with what is known filled in. */
export function builderFor({ name, source }: SkillIdentity, known: Record<string, string> = {}): string {
  return `${ROUTES.builder}?${new URLSearchParams({ skill: name, source, ...known })}`;
}
