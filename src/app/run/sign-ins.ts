import type { DrivenClient } from '../../clients/client.js';
import { CannotRunError } from '../../format/errors.js';
import { clientLabel, normaliseClientName } from '../../format/known-clients.js';
import { quote } from '../../format/problem.js';
import { wantedClient } from '../../harness/client-program.js';
import type { SignInOptions } from './options.js';

export interface Wanted {
  client: DrivenClient;
  version: string | undefined;
}

export function drivenClient(typed: string): Wanted {
  const { client, version } = wantedClient(typed);
  const { driver } = client;
  if (driver) return { client: { ...client, driver }, version };
  throw new CannotRunError(
    `${clientLabel(client.name)} cannot be started by this command. Run the tasks there yourself, and report them with \`skill-compat new\`.`,
  );
}

/** A flag's values for one client: those written as `CLIENT=VALUE` for it, or else the plain ones. */
export function valuesFor(client: DrivenClient, values: readonly string[]): { values: string[]; isOwn: boolean } {
  const pairs = values.map((value) => /^(?:([^=]+)=)?(.*)$/s.exec(value) ?? []);
  const own = pairs.flatMap(([, name, value = '']) => (name && normaliseClientName(name) === client.name ? value : []));
  const plain = pairs.flatMap(([, name, value = '']) => (name ? [] : value));
  return { values: own.length > 0 ? own : plain, isOwn: own.length > 0 };
}

/** A value for a client that is not in use would be dropped without a word. The value is not shown: it may be a key. */
export function assertClientsInUse(flag: string, values: readonly string[], clients: readonly DrivenClient[]): void {
  const stray = values.some(
    (value) => value.includes('=') && !clients.some((client) => valuesFor(client, [value]).isOwn),
  );
  if (stray)
    throw new CannotRunError(
      `${flag} has a value with = that does not start with one of ${clients.map(({ name }) => quote(name)).join(', ')}. Write CLIENT=VALUE.`,
    );
}

const hostOf = ({ driver }: DrivenClient) =>
  /^https?:\/\/([^/]+)/.exec(process.env[driver.endpointVariable]?.trim() ?? '')?.[1];

/** Whether a key that is meant for one client reaches the same service through the other. */
export const shareService = (a: DrivenClient, b: DrivenClient): boolean =>
  a.name === b.name || (hostOf(a) !== undefined && hostOf(a) === hostOf(b));

/** The variable that `--key-env` names for a client. A plain one is for `first`, and must not reach another vendor. */
export function keyVariableFor(
  client: DrivenClient,
  first: DrivenClient,
  { keyEnv = [] }: SignInOptions,
): string | undefined {
  const { values, isOwn } = valuesFor(client, [keyEnv].flat());
  return isOwn || shareService(client, first) ? values.at(-1) : undefined;
}
