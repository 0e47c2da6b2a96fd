import { distance } from 'fastest-levenshtein';
import { KNOWN_CLIENTS } from './clients.generated.js';
import { squash } from './spelling.js';

export { KNOWN_CLIENTS };

export type KnownClient = (typeof KNOWN_CLIENTS)[number]['name'];

export const KNOWN_CLIENT_NAMES: readonly KnownClient[] = KNOWN_CLIENTS.map((client) => client.name);

export function isKnownClient(name: string): name is KnownClient {
  return (KNOWN_CLIENT_NAMES as readonly string[]).includes(name);
}

export function clientLabel(name: string): string {
  return KNOWN_CLIENTS.find((client) => client.name === name)?.label ?? name;
}

/** The known client that a spelling such as "Claude Code" certainly means. */
export function clientSpelledAs(text: string): KnownClient | undefined {
  const typed = squash(text);
  return KNOWN_CLIENTS.find((client) => [client.name, ...client.spellings].some((name) => squash(name) === typed))
    ?.name;
}

/** The known client that a nickname or a typo probably means. */
export function nearestClient(text: string): KnownClient | undefined {
  const typed = squash(text);
  const isNear = (client: (typeof KNOWN_CLIENTS)[number]) =>
    client.nicknames.some((nickname) => squash(nickname) === typed) ||
    distance(squash(client.name), typed) <= (client.name.length > 8 ? 2 : 1);
  return clientSpelledAs(text) ?? KNOWN_CLIENTS.find(isNear)?.name;
}

/** A typed client name as a slug: "Claude Code" gives `claude-code`, and "My Agent" gives `my-agent`. */
export function normaliseClientName(text: string): string | undefined {
  const slug = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  // "Codex 0.177.3" and "Codex and Cursor" would each become a client of their own.
  const isOneName = !/\s(?:v?\d+\.\d|(?:and|or)\s)/i.test(text.trim());
  return clientSpelledAs(text) ?? (isOneName && /^[a-z0-9][a-z0-9.-]{0,63}$/.test(slug) ? slug : undefined);
}
