import { clientNamed } from '../clients/index.js';
import type { SkillIdentity } from '../format/types.js';

const PLAIN_WORD = /^[\p{L}\p{N}][\p{L}\p{N}_.:/@-]*$/u;
/** Inside double quotes, no shell in common use gives these a meaning. */
const QUOTABLE = /^[\p{L}\p{N}][\p{L}\p{N}_.:/@ +,()-]*$/u;

/**
 * The command that installs a skill for a client. Nothing if the installer knows neither, or if the name or source
 * could do anything in a shell but stand for itself. `fullDepth` is for a folder that the installer does not search.
 */
export function installCommand(
  { name, source }: SkillIdentity,
  clientName: string,
  { fullDepth = false } = {},
): string | undefined {
  const client = clientNamed(clientName);
  if (!client || source.startsWith('npm:') || !PLAIN_WORD.test(source) || !QUOTABLE.test(name)) return undefined;
  const from = fullDepth ? `${source} --full-depth` : source;
  return `npx skills add ${from} --skill ${PLAIN_WORD.test(name) ? name : `"${name}"`} --agent ${client.installerName ?? client.name}`;
}
