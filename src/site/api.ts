import { SCHEMAS } from '../format/schemas/index.js';
import { groupBy } from '../format/values.js';
import { queryJson, queueJson } from '../render/json.js';
import { publishedFiles, type Result, type SkillResults } from '../results/index.js';
import { API_SCHEMAS } from './api-schemas.js';
import { badgeClients } from './badge.js';
import type { SiteFile } from './output-folder.js';
import { ROUTES, relativeTo, type SchemaName } from './routes.js';
import { aboutOf, type Site, spellingsOf } from './site.js';

/** The JSON for machines. Its results and queue are what `query` and `queue` print. */
export function apiFiles(site: Site): SiteFile[] {
  const { derived, registry, clients } = site;
  const byClient = groupBy(derived.results, (result) => result.client.name);
  const document = (path: string, schema: keyof typeof API_SCHEMAS, fields: () => object): SiteFile => ({
    path,
    text: () => {
      const $schema = relativeTo(path, ROUTES.schema(schema));
      return `${JSON.stringify({ $schema, schemaVersion: 1, builtOn: site.builtOn, ...fields() })}\n`;
    },
  });
  return [
    ...Object.entries(publishedFiles(registry, site.publications, site.ownDigests)).map(([path, text]) => ({
      path,
      text: () => text,
    })),
    ...Object.entries({ ...SCHEMAS, ...API_SCHEMAS }).map(([name, schema]) => ({
      path: ROUTES.schema(name as SchemaName),
      text: () => `${JSON.stringify(schema, null, 2)}\n`,
    })),
    document(ROUTES.catalogueJson, 'index', () => ({
      skills: derived.skills.map(({ skill }) => ({
        ...skill,
        page: ROUTES.skill(skill),
        json: ROUTES.skillJson(skill),
      })),
      clients: clients.map((name) => ({ name, page: ROUTES.client(name), json: ROUTES.clientJson(name) })),
    })),
    document(ROUTES.queueJson, 'queue', () => queueJson(derived)),
    ...derived.skills.flatMap((each) =>
      spellingsOf(each).map((skill) => document(ROUTES.skillJson(skill), 'skill', () => skillFields(site, each))),
    ),
    ...clients.map((client) =>
      document(ROUTES.clientJson(client), 'client', () => ({ client, results: headlines(byClient.get(client) ?? []) })),
    ),
    ...registry.reports.map((report) => ({
      path: ROUTES.reportJson(report.id),
      text: () => `${JSON.stringify(report)}\n`,
    })),
  ];
}

/** A skill's own JSON has the verdicts of its other settings. */
const headlines = (results: readonly Result[]) => queryJson(results).results.map(({ verdicts, ...result }) => result);

function skillFields(site: Site, each: SkillResults) {
  return {
    skill: each.skill,
    about: aboutOf(site, each),
    ...queryJson(each.results, { detail: true }),
    badge: ROUTES.skillBadge(each.skill),
    badges: Object.fromEntries(badgeClients(site, each).map((client) => [client, ROUTES.badge(each.skill, client)])),
  };
}
