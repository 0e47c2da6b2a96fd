import { claudeCode } from '../clients/claude-code/index.js';
import type { DrivenClient } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import { clientLabel } from '../format/known-clients.js';

/** An installer or a client, at the version at which it was watched. */
export interface Tool {
  kind: 'installer' | 'client';
  /** `skills`, or a client's slug. */
  name: string;
  version: string;
}

const installer = (version: string): Tool => ({ kind: 'installer', name: 'skills', version });

export const OLD_INSTALLER = installer('1.5.22');
export const NEW_INSTALLER = installer('1.7.4');
export const INSTALLERS = [OLD_INSTALLER, NEW_INSTALLER];

export const toolOf = ({ name, driver }: DrivenClient): Tool => ({
  kind: 'client',
  name,
  version: driver.npm.testedVersion,
});

export const CLAUDE = toolOf(claudeCode);

export const clientsThatDrop = (rule: string): Tool[] =>
  DRIVEN_CLIENTS.filter(({ driver }) => driver.loading.drops.includes(rule)).map(toolOf);

/** Such as "skills 1.5.22 and Codex 0.177.3". */
export function describeTools(tools: readonly Tool[]): string {
  const names = tools.map(({ name, version }) => `${clientLabel(name)} ${version}`);
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
