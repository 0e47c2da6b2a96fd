import type { DrivenClient } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import { NO_READABLE_HEADER } from '../clients/loading.js';
import { clientLabel } from '../format/known-clients.js';
import type { Defect } from '../rules/skill-findings.js';

/** An installer or a client, at the version at which it was watched. */
export interface Tool {
  kind: 'installer' | 'client';
  /** `skills`, or a client's slug. */
  name: string;
  version: string;
}

const INSTALLER_DROPS: Defect['code'][] = [
  ...NO_READABLE_HEADER,
  'utf-16',
  'space-after-dashes',
  'unquoted-colon',
  'invalid-yaml',
  'no-name',
  'no-description',
  'empty-name',
  'empty-description',
  'name-not-text',
  'description-not-text',
  'not-searched',
  'installed-copy',
  'duplicate-name',
];

export const NEWEST_INSTALLER = '1.7.4';

const INSTALLERS = { '1.5.22': [...INSTALLER_DROPS, 'byte-order-mark'], [NEWEST_INSTALLER]: INSTALLER_DROPS };

export const toolOf = ({ name, driver }: DrivenClient): Tool => ({
  kind: 'client',
  name,
  version: driver.npm.testedVersion,
});

function drops({ folders, driver: { loading } }: DrivenClient, defect: Defect): boolean {
  if (defect.code === 'built-in-name') return loading.reservedNames?.includes(defect.name) ?? false;
  if (defect.code === 'plugin-name-too-long') return defect.joined.length > (loading.longestPluginName ?? Infinity);
  if ('name' in defect && loading.namePattern?.test(defect.name) === false) return true;
  if (defect.code === 'installed-too-deep' && !folders.includes(defect.folder)) return false;
  return loading.drops.includes(defect.code);
}

export const toolsThatDrop = (defect: Defect): Tool[] => [
  ...Object.entries(INSTALLERS)
    .filter(([, codes]) => codes.includes(defect.code))
    .map(([version]): Tool => ({ kind: 'installer', name: 'skills', version })),
  ...DRIVEN_CLIENTS.filter((client) => drops(client, defect)).map(toolOf),
];

/** Such as "Codex 0.177.3". */
export const toolLabel = ({ name, version }: Tool): string => `${clientLabel(name)} ${version}`;
