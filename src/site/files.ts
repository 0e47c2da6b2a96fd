import { apiFiles } from './api.js';
import { ASSETS } from './assets.js';
import { badgeFiles } from './badge.js';
import type { SiteFile } from './output-folder.js';
import { builderFiles } from './pages/builder.js';
import { clientFiles } from './pages/client.js';
import { dataFiles } from './pages/data.js';
import { methodFiles } from './pages/method.js';
import { overviewFiles } from './pages/overview.js';
import { queueFiles } from './pages/queue.js';
import { reportFiles } from './pages/report.js';
import { skillFiles } from './pages/skill.js';
import { ROUTES } from './routes.js';
import { type SiteInput, siteOf } from './site.js';

const PARTS = [
  apiFiles,
  badgeFiles,
  reportFiles,
  skillFiles,
  clientFiles,
  queueFiles,
  builderFiles,
  methodFiles,
  dataFiles,
  overviewFiles,
];

/** Every file of a site. It touches no disk. */
export function siteFiles(input: SiteInput): SiteFile[] {
  const site = siteOf(input);
  return [
    ...Object.entries(ASSETS).map(([name, text]) => ({ path: ROUTES.asset(name), text: () => text })),
    ...PARTS.flatMap((part) => part(site)),
  ];
}
