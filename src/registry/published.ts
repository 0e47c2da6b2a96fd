import { CannotRunError, InputError } from '../format/errors.js';
import { parseJson } from '../format/json.js';
import { FOLDERS } from '../format/layout.js';
import { isError } from '../format/problem.js';
import { readStored } from '../format/read.js';
import { type Registry, registryOf } from '../format/registry.js';
import { schemaProblems } from '../format/schema-problems.js';
import { PATTERNS } from '../format/schemas/parts.js';
import { fileFromText } from '../format/source-file.js';
import type { Config, Stored } from '../format/types.js';
import { isRecord } from '../format/values.js';
import { scrub, scrubValue } from '../privacy/index.js';
import { PUBLISHED_FORMAT, PUBLISHED_INDEX, publishedShard } from '../results/published.js';
import type { Publication } from '../results/queue.js';
import type { LoadedRegistry } from './load.js';
import { DOWNLOAD_LIMITS, Download, type DownloadLimits } from './published-download.js';

export interface PublishedRegistry extends Registry, Pick<LoadedRegistry, 'unreadable'> {
  publications: Map<string, Publication>;
  ownDigests: Map<string, string[]> | undefined;
}

/** Rebuilds a registry from its site. Nothing there is trusted: it is checked and redacted as a stranger's file is. */
export async function loadPublished(address: string, limits = DOWNLOAD_LIMITS): Promise<PublishedRegistry> {
  const site = siteAt(address);
  const download = new Download(site, limits);
  const index = readIndex(await download.text(PUBLISHED_INDEX), site, limits);
  const readable: Stored[] = [];
  const unreadable: PublishedRegistry['unreadable'] = [];

  for (let number = 1; number <= index.shards; number++) {
    const route = publishedShard(number);
    const shard = parseJson((await download.text(route)) ?? '').value;
    for (const kind of ['plan', 'report'] as const) {
      const values = isRecord(shard) && shard[`${kind}s`];
      if (!Array.isArray(values)) throw damaged(site, `${route} is missing, or holds no list of ${kind}s`);
      if (readable.length + unreadable.length + values.length > index.items) throw changed(site);
      for (const [at, value] of values.entries()) {
        const { stored, problems } = readStored(fileFromText(`${FOLDERS[kind]}/published.json`, JSON.stringify(value)));
        if (stored) readable.push(scrubValue(stored).value);
        else unreadable.push({ file: `${route}#/${kind}s/${at}`, rule: problems.find(isError)?.rule ?? 'schema' });
      }
      if (unreadable.length > MOST_UNREADABLE) throw damaged(site, `over ${MOST_UNREADABLE} entries cannot be read`);
    }
  }
  if (readable.length + unreadable.length !== index.items) throw changed(site);
  return {
    ...registryOf(readable, index.config),
    unreadable,
    publications: index.publications,
    ownDigests: index.ownDigests,
  };
}

const MOST_UNREADABLE = 1000;

const damaged = (site: URL, fault: string) =>
  new InputError(`The data at ${site} is damaged: ${fault}. Ask its maintainers to build the site again.`);
const changed = (site: URL) =>
  new CannotRunError(`The files at ${site} do not add up. It may have been updated just now: try again.`);

/** The site's top, from its address as a browser shows it or from that of its index. */
function siteAt(address: string): URL {
  if (!URL.canParse(address)) throw new CannotRunError(`${scrub(address).text} is not a web address. Check it.`);
  const url = new URL(address);
  if (url.username || url.password)
    throw new CannotRunError('The address holds a user name or password. Take it out: only public sites are read.');
  const page = [`/${PUBLISHED_INDEX}`, '/index.html', '/'].find((end) => url.pathname.endsWith(end)) ?? '';
  return new URL(`${url.origin}${url.pathname.slice(0, url.pathname.length - page.length)}/`);
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function readIndex(text: string | undefined, site: URL, limits: DownloadLimits) {
  const index = parseJson(text ?? '').value;
  if (!isRecord(index) || index.format !== PUBLISHED_FORMAT) {
    throw new CannotRunError(
      `There is no registry at ${site}: it has no ${PUBLISHED_INDEX}. Give the address of the published site's first page, not of its repository.`,
    );
  }
  if (index.schemaVersion !== 1)
    throw new CannotRunError(`The data at ${site} is in a format that this release cannot read. Update skill-compat.`);
  const { shards, reports, plans, config } = index;
  if (!isCount(shards) || !isCount(reports) || !isCount(plans)) throw damaged(site, 'its index lacks its counts');
  if (shards > limits.files)
    throw new CannotRunError(`${site} has over ${limits.files} data files. Read a clone of the registry.`);
  if (schemaProblems('config', config).length > 0) throw damaged(site, 'its configuration is not valid');
  // A site does not get to say which secrets may be printed here.
  const { privacy: _privacy, ...settings } = config as Config;
  return {
    shards,
    items: reports + plans,
    config: settings,
    publications: publicationsIn(index.publications),
    ownDigests: digestsIn(index.ownDigests),
  };
}

function digestsIn(value: unknown): Map<string, string[]> | undefined {
  const entries = Object.entries(isRecord(value) ? value : {});
  if (entries.length === 0) return undefined;
  return new Map(entries.map(([key, digests]) => [key, [digests].flat().filter((each) => typeof each === 'string')]));
}

function publicationsIn(value: unknown): Map<string, Publication> {
  const [commitShape, dateShape] = [new RegExp(PATTERNS.commit), new RegExp(PATTERNS.date)];
  const publications = new Map<string, Publication>();
  for (const [id, each] of Object.entries(isRecord(value) ? value : {})) {
    const { commit, date, shallow } = isRecord(each) ? each : ({} as Record<string, unknown>);
    if (typeof commit === 'string' && commitShape.test(commit) && typeof date === 'string' && dateShape.test(date))
      publications.set(id, { commit, date, shallow: shallow === true });
  }
  return publications;
}
