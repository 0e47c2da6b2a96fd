import type { DrivenClient } from '../../clients/client.js';
import { CannotRunError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import { wantedClient } from '../../harness/client-program.js';
import { valuesFor } from '../client-values.js';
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

/** A client, and the model that it is asked for. */
export interface Use {
  client: DrivenClient;
  model: string | undefined;
}

/** Where a key goes. Some clients work with many vendors, so that depends on the model. */
const serviceOf = ({ client: { name, driver }, model }: Use) =>
  /^https?:\/\/([^/]+)/.exec(process.env[driver.endpointVariable]?.trim() ?? '')?.[1] ??
  `${name} ${driver.hosts(model)}`;

const keysFor = ({ client }: Use, { keyEnv = [] }: SignInOptions) =>
  valuesFor('--key-env', client.name, [keyEnv].flat());

/** The variable that `--key-env` names for a use. One that is meant for `tested` must not reach another vendor. */
export function keyVariableFor(use: Use, options: SignInOptions, tested = use): string | undefined {
  const { values, isOwn } = keysFor(use, options);
  const isMeant = serviceOf(use) === serviceOf(tested) || (isOwn && use.client.name !== tested.client.name);
  return isMeant ? values.at(-1) : undefined;
}

/** Each value of `--key-env` is one key, and goes to one service. */
export function assertOneServicePerKey(uses: readonly Use[], options: SignInOptions): void {
  const signedIn = uses.filter((use) => keyVariableFor(use, options));
  for (const sharing of groupBy(signedIn, (use) => keysFor(use, options).isOwn && use.client.name).values()) {
    if (new Set(sharing.map(serviceOf)).size > 1)
      throw new CannotRunError(
        "--key-env would send one key to several vendors. Say whose it is, as --key-env CLIENT=VARIABLE, and give that client one vendor's models.",
      );
  }
}
