import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isRecord } from '../format/values.js';
import { isInside } from './files.js';
import { SKILL_FILE, skillsDirectlyIn } from './find.js';
import { readJson, textOf } from './read.js';

/** What a repository offers to a client's plugin system. */
export interface Plugin {
  name: string;
  marketplace: string | undefined;
  /** The folders of its skills. */
  skills: string[];
}

/**
 * The plugins whose files are in a repository, by the first of some manifests that it has. A marketplace lists plugins,
 * and a plugin's own manifest is in its folder. Any other manifest makes the repository one plugin.
 */
export function pluginsIn(root: string, manifests: readonly string[]): Plugin[] {
  const found = manifests.find((path) => existsSync(join(root, path)));
  if (!found) return [];
  const manifest = readJson(root, found);
  const isMarketplace = (path: string) => basename(path) === 'marketplace.json';
  const marketplace = isMarketplace(found) ? textOf(manifest.name) : undefined;
  const entries = isMarketplace(found) ? [manifest.plugins].flat() : [{ ...manifest, source: './' }];
  const base = (isRecord(manifest.metadata) && textOf(manifest.metadata.pluginRoot)) || '.';

  return entries.filter(isRecord).flatMap((entry) => {
    const [name, source] = [textOf(entry.name), localPathOf(entry.source)];
    if (!name || source === undefined || !isInside(root, resolve(root, base, source))) return [];
    const folder = resolve(root, base, source);
    const ownManifests = [...manifests.filter((path) => !isMarketplace(path)), '.claude-plugin/plugin.json'];
    const own = isMarketplace(found) ? ownManifests.find((path) => existsSync(join(folder, path))) : undefined;
    const declared = [entry.skills ?? (own && readJson(folder, own).skills) ?? 'skills'].flat();
    const skills = declared
      .flatMap((path) => (typeof path === 'string' ? resolve(folder, path) : []))
      .filter((path) => isInside(folder, path))
      .flatMap((path) => (existsSync(join(path, SKILL_FILE)) ? path : skillsDirectlyIn(path)));
    return { name, marketplace, skills };
  });
}

function localPathOf(source: unknown): string | undefined {
  const path = textOf(isRecord(source) ? (source.path ?? source.url) : source);
  return path?.startsWith('.') ? path : undefined;
}
