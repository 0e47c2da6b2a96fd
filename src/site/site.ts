import type { Registry } from '../format/registry.js';
import type { Plan, Report, SkillIdentity } from '../format/types.js';
import type { Language } from '../messages/languages.js';
import { SITE_MESSAGES, type SiteMessages } from '../messages/site.js';
import { type Derived, derive, type Publication, type SkillResults } from '../results/index.js';
import { ROUTES } from './routes.js';

/** What a site is made from. Nothing in it holds a secret. */
export interface SiteInput {
  registry: Registry;
  /** `owner/repo` on GitHub. Without one there are no links to files, commits or issue forms. */
  repository: string | undefined;
  /** Each file's path from the top of the repository. */
  paths: ReadonlyMap<Report | Plan, string>;
  publications: ReadonlyMap<string, Publication>;
  /** By `skillKey`, for the skills that the registry's own repository holds. */
  ownDigests?: ReadonlyMap<string, readonly string[]>;
  /** Of the same skills. */
  descriptions?: ReadonlyMap<string, string>;
  now: number;
}

/** The site in one of its languages. */
export interface Site extends SiteInput {
  language: Language;
  say: SiteMessages;
  builtOn: string;
  derived: Derived;
  clients: string[];
  /** Each skill's place among `derived.skills`. */
  skillNumbers: ReadonlyMap<SkillResults, number>;
  reportsById: ReadonlyMap<string, Report>;
  plansById: ReadonlyMap<string, Plan>;
}

export function siteOf(input: SiteInput): Site {
  const { registry, now, publications, ownDigests } = input;
  const derived = derive(registry, { now, publications, ownDigests });
  return {
    ...input,
    language: 'en',
    say: SITE_MESSAGES.en,
    builtOn: new Date(now).toISOString().slice(0, 10),
    derived,
    clients: derived.clients,
    skillNumbers: new Map(derived.skills.map((skill, index) => [skill, index])),
    reportsById: new Map(registry.reports.map((report) => [report.id, report])),
    plansById: new Map(registry.plans.map((plan) => [plan.id, plan])),
  };
}

export const LANGUAGES = Object.keys(SITE_MESSAGES) as Language[];

export const inLanguage = (site: Site, language: Language): Site => ({
  ...site,
  language,
  say: SITE_MESSAGES[language],
});

/** What a skill does: in the site's language if that is known, and otherwise in any. */
export const aboutOf = ({ language, descriptions }: Site, { about, key }: SkillResults): string | undefined =>
  about[language] ?? Object.values(about)[0] ?? descriptions?.get(key);

/** A skill's spellings that have routes of their own. Other sites link to any of them. */
export function spellingsOf({ skill, reports, withdrawn, plans }: SkillResults): SkillIdentity[] {
  const all = [skill, ...[...reports, ...withdrawn, ...plans].map((each) => each.skill)];
  const distinct = new Map(all.map((each) => [`${each.source} ${each.name}`, each]));
  return [...new Map([...distinct.values()].map((each) => [ROUTES.skill(each), each])).values()];
}

/** A report's or plan's file on GitHub. */
export function fileUrl({ repository, paths }: Site, stored: Report | Plan): string | undefined {
  const path = paths.get(stored)?.split('/').map(encodeURIComponent).join('/');
  return repository && path && `https://github.com/${repository}/blob/HEAD/${path}`;
}
