import { posix } from 'node:path';
import { buildSite } from '../../src/app/site.js';
import { aFolder, readFiles } from '../support/folders.js';

const NOW = Date.now();

/** Builds a registry's site in this process, and gives it as `{ route: text }`. */
export async function siteOf(files) {
  const out = aFolder();
  await buildSite({ root: aFolder(files), out, now: NOW });
  return readFiles(out);
}

const ENTITIES = { lt: '<', gt: '>', quot: '"', amp: '&' };

/** What a page says, with a space in place of each tag. */
export const wordsIn = (html) =>
  html
    .replace(/<\/?bdi[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name])
    .replace(/\s+/g, ' ');

export function deadLinks(site) {
  const pages = Object.keys(site).filter((path) => path.endsWith('.html'));
  return pages.flatMap((page) =>
    [...site[page].matchAll(/<[^>]* (?:href|src)="([^"]*)"/g)].flatMap(([, link]) => {
      if (link.startsWith('https://')) return [];
      const [, path, anchor] = /^([^?#]*)[^#]*#?(.*)$/.exec(link);
      const target = site[path ? posix.join(posix.dirname(page), path) : page];
      const isAlive = !link.startsWith('/') && target && (!anchor || target.includes(` id="${anchor}"`));
      return isAlive ? [] : `${page} → ${link}`;
    }),
  );
}
