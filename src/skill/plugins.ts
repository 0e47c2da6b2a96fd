import { existsSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type PluginRoute, pluginManifests } from '../clients/plugins.js';
import { isRecord } from '../format/values.js';
import { isInside } from './files.js';
import { SKILL_FILE, skillsDirectlyIn } from './find.js';
import { readJson, textOf } from './read.js';

/** What a repository offers to a client's plugin system. */
export interface Plugin {
  name: string;
  /** What a client puts before its skills' names: the name in its own manifest, which may not be the marketplace's. */
  prefix: string;
  marketplace: string | undefined;
  folder: string;
  /** The folders of its skills. */
  skills: string[];
}

/**
 * The plugins whose files are in a repository, by the first of some manifests that it has. A marketplace lists plugins,
 * and a plugin's own manifest is in its folder. Any other manifest makes the repository one plugin.
 */
export function pluginsIn(
  root: string,
  route: Pick<PluginRoute, 'manifests' | 'ownManifest'>,
  isWanted: (name: string) => boolean = () => true,
): Plugin[] {
  const found = route.manifests.find((path) => existsSync(join(root, path)));
  if (!found) return [];
  const manifest = readJson(root, found);
  const isMarketplace = basename(found) === 'marketplace.json';
  const marketplace = isMarketplace ? textOf(manifest.name) : undefined;
  const entries = isMarketplace ? [manifest.plugins].flat() : [{ name: manifest.name, source: './' }];
  const base = (isRecord(manifest.metadata) && textOf(manifest.metadata.pluginRoot)) || '.';

  return entries.filter(isRecord).flatMap((entry: Record<string, unknown>) => {
    const [name, source] = [textOf(entry.name), localPathOf(entry.source)];
    if (!name || !isWanted(name) || source === undefined || !isInside(root, resolve(root, base, source))) return [];
    const folder = resolve(root, base, source);
    const own = isMarketplace ? pluginManifests(route).find((path) => existsSync(join(folder, path))) : undefined;
    const declared = own ? readJson(folder, own) : {};
    const usual = existsSync(join(folder, SKILL_FILE)) ? '.' : 'skills';
    const skills = [entry.skills ?? declared.skills ?? usual]
      .flat()
      // Whether a client accepts `{ path }` is for a probe to find out.
      .map((each) => (isRecord(each) ? each.path : each))
      .flatMap((path) => (typeof path === 'string' ? resolve(folder, path) : []))
      .flatMap((path) => (existsSync(join(path, SKILL_FILE)) ? path : skillsDirectlyIn(path)))
      .filter((path) => isInside(realpathSync(root), realpathSync(path)));
    return { name, prefix: textOf(declared.name) ?? name, marketplace, folder, skills };
  });
}

function localPathOf(source: unknown): string | undefined {
  const path = textOf(isRecord(source) ? (source.path ?? source.url) : source);
  return path?.startsWith('.') ? path : undefined;
}
