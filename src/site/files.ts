import { apiFiles } from './api.js';
import { assetFiles } from './asset-files.js';
import { badgeFiles } from './badge.js';
import type { SiteFile } from './output-folder.js';
import { builderData, builderFiles } from './pages/builder.js';
import { clientFiles } from './pages/client.js';
import { dataFiles } from './pages/data.js';
import { methodFiles } from './pages/method.js';
import { overviewFiles } from './pages/overview.js';
import { queueFiles } from './pages/queue.js';
import { reportFiles } from './pages/report.js';
import { skillFiles } from './pages/skill.js';
import { inLanguage, LANGUAGES, type SiteInput, siteOf } from './site.js';

const ONCE = [assetFiles, apiFiles, badgeFiles, builderData, reportFiles];
const IN_EACH_LANGUAGE = [skillFiles, clientFiles, queueFiles, builderFiles, methodFiles, dataFiles, overviewFiles];

/** Every file of a site. It touches no disk. */
export function siteFiles(input: SiteInput): SiteFile[] {
  const site = siteOf(input);
  return [
    ...ONCE.flatMap((part) => part(site)),
    ...LANGUAGES.flatMap((language) => IN_EACH_LANGUAGE.flatMap((part) => part(inLanguage(site, language)))),
  ];
}
