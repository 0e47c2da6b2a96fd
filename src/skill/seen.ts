import { clientLabel } from '../format/known-clients.js';

/** An installer or a client, at the version at which it was watched. */
export interface Tool {
  kind: 'installer' | 'client';
  /** `skills`, or a client's slug. */
  name: string;
  version: string;
}

const installer = (version: string): Tool => ({ kind: 'installer', name: 'skills', version });
const client = (name: string, version: string): Tool => ({ kind: 'client', name, version });

export const OLD_INSTALLER = installer('1.5.22');
export const NEW_INSTALLER = installer('1.7.4');
export const CLAUDE = client('claude-code', '2.1.358');
export const CODEX = client('codex', '0.177.3');
export const GEMINI = client('gemini-cli', '0.72.0');
export const OPENCODE = client('opencode', '1.19.5');
export const COPILOT = client('github-copilot', '1.0.102');

export const INSTALLERS = [OLD_INSTALLER, NEW_INSTALLER];

/** Such as "skills 1.5.22 and Codex 0.177.3". */
export function describeTools(tools: readonly Tool[]): string {
  const names = tools.map(({ name, version }) => `${clientLabel(name)} ${version}`);
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
