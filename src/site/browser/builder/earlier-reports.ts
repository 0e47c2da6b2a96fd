import { useEffect, useState } from 'preact/hooks';
import { normaliseClientName } from '../../../format/known-clients.js';
import { skillKey } from '../../../format/layout.js';
import { valueAt } from '../../../format/pointer.js';
import { normaliseSource } from '../../../format/spelling.js';
import type { Report } from '../../../format/types.js';
import { normaliseVersion } from '../../../format/versions.js';
import { ROUTES } from '../../routes.js';

/** The top of the site. The builder's script is in its assets/. */
export const SITE = new URL('..', (document.currentScript as HTMLScriptElement).src);

/** A page that was opened from disk may not read other files. */
export const CAN_LOAD = SITE.protocol !== 'file:';

const loading = new Map<string, Promise<unknown>>();

/** A document of the site's JSON, or nothing if it does not load. */
function load<Document>(route: string): Promise<Document | undefined> {
  if (CAN_LOAD && !loading.has(route)) {
    const response = fetch(new URL(route, SITE)).then((each) => (each.ok ? each.json() : undefined));
    loading.set(
      route,
      response.catch(() => void loading.delete(route)),
    );
  }
  return Promise.resolve(loading.get(route) as Document | undefined);
}

export const loadReport = (id: string) => load<Report>(ROUTES.reportJson(id));

const POINTERS = ['/skill/name', '/skill/source', '/client/name', '/client/version', '/id', '/follows/report'];

/** Those of the same skill, client and version, and those that the draft names. Nothing if one does not load. */
async function loadRelated([name = '', source = '', client = '', version = '', ...named]: readonly string[]) {
  const key = skillKey({ name, source: normaliseSource(source) });
  const skill = window.registry.skills?.find((each) => skillKey(each) === key);
  if (!skill) return undefined;
  const document = await load<{ results: { client: Report['client']; reports: string[] }[] }>(ROUTES.skillJson(skill));
  if (!document) return undefined;
  const ids = document.results.flatMap(({ client: its, reports }) => {
    const isSame =
      its.name === normaliseClientName(client) && normaliseVersion(its.version ?? '') === normaliseVersion(version);
    return reports.filter((id) => isSame || named.includes(id));
  });
  const reports = await Promise.all([...new Set(ids)].map(loadReport));
  return reports.every((each) => each !== undefined) ? reports : undefined;
}

/** The registry's reports that a draft could repeat or follow, once they have loaded. */
export function useEarlierReports(draft: unknown): Report[] | undefined {
  const about = POINTERS.map((pointer) => String(valueAt(draft, pointer) ?? ''));
  const [loaded, setLoaded] = useState<Report[]>();
  useEffect(() => {
    let isCurrent = true;
    void loadRelated(about).then((reports) => isCurrent && setLoaded(reports));
    return () => {
      isCurrent = false;
    };
  }, about);
  return loaded;
}
