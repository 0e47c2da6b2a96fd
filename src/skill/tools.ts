import type { DrivenClient } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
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
  ...(['file-name', 'utf-16', 'space-after-dashes', 'frontmatter-not-first', 'no-frontmatter'] as const),
  ...(['unclosed-frontmatter', 'wide-colon', 'unquoted-colon', 'invalid-yaml', 'internal'] as const),
  ...(['no-name', 'no-description', 'name-not-text', 'description-not-text'] as const),
];

export const toolOf = ({ name, driver }: DrivenClient): Tool => ({
  kind: 'client',
  name,
  version: driver.npm.testedVersion,
});

const DROPS: [Tool, Defect['code'][]][] = [
  [{ kind: 'installer', name: 'skills', version: '1.5.22' }, [...INSTALLER_DROPS, 'byte-order-mark']],
  [{ kind: 'installer', name: 'skills', version: '1.7.4' }, INSTALLER_DROPS],
  ...DRIVEN_CLIENTS.map((client): [Tool, Defect['code'][]] => [toolOf(client), client.driver.loading.drops]),
];

export const toolsThatDrop = ({ code }: Defect): Tool[] =>
  DROPS.filter(([, codes]) => codes.includes(code)).map(([tool]) => tool);

/** Such as "Codex 0.177.3". */
export const toolLabel = ({ name, version }: Tool): string => `${clientLabel(name)} ${version}`;
