import { clientLabel } from '../format/known-clients.js';
import { CONTROLS } from '../messages/controls.js';
import { SITE_MESSAGES } from '../messages/site.js';
import { LAYERS } from '../results/index.js';
import { ASSETS } from './assets.js';
import type { SearchableSkill } from './listing.js';
import type { SiteFile } from './output-folder.js';
import { ROUTES } from './routes.js';
import { LANGUAGES, type Site } from './site.js';

/** The bundled scripts and styles, two of them with this registry's part added. */
export function assetFiles(site: Site): SiteFile[] {
  const added: Record<string, () => string> = {
    'site.css': () => columnNames(site),
    'search.js': () => `window.skills=${JSON.stringify(searchableSkills(site))};\n`,
  };
  return Object.entries(ASSETS).map(([name, text]) => ({
    path: ROUTES.asset(name),
    text: () => text + (added[name]?.() ?? ''),
  }));
}

const searchableSkills = ({ derived, descriptions }: Site): SearchableSkill[] =>
  derived.skills.map(({ skill, about, key }) => [
    skill.name,
    [skill.source, ...Object.values(about), descriptions?.get(key)].join(' '),
  ]);

/** On a phone each cell names its column. The names stand here once, and not in every row of every page. */
function columnNames({ clients }: Site): string {
  const rules = (table: string, names: readonly string[]) =>
    names.map((name, index) => `${table} td:nth-of-type(${index + 1}){--column-name:${JSON.stringify(name)}}\n`);
  return [
    ...rules('.matrix', clients.map(clientLabel)),
    ...LANGUAGES.flatMap((language) => {
      const { layers, filters } = SITE_MESSAGES[language];
      const names = [...LAYERS.map((layer) => layers[layer].label), filters.verdict.label];
      return rules(`.layers:lang(${CONTROLS[language].tag})`, names);
    }),
  ].join('');
}
