import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { relative } from 'node:path';
import type { DrivenClient } from '../clients/client.js';
import { NETWORK_VARIABLES, variablesNamed } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import { compareText } from '../format/values.js';
import { findSkills, readSkill } from '../skill/index.js';

/** What leads a client to the person's settings and keychain. */
const LOGIN_VARIABLES = ['USER', 'APPDATA', 'LOCALAPPDATA', 'DBUS_SESSION_BUS_ADDRESS', 'XDG_RUNTIME_DIR'];

export interface SignIn {
  /** Completes "It signs in with …". */
  description: string;
  key?: string;
  endpoint?: string | undefined;
  /** What the client must reach: `host`, `host:port` or `*.domain`. None if that is not known. */
  hosts: string[];
  /** The values that must appear in nothing that is kept. */
  secrets: string[];
  /** The only variables of the person's that the client gets. */
  env: Record<string, string | undefined>;
  /** Present with the person's own login, which brings their own skills along. */
  otherSkills?: string[];
}

export function signInWithKey({ name, driver }: DrivenClient, named: string | undefined, model?: string): SignIn {
  // It is not quoted, because the likeliest mistake is to give the key itself.
  if (named !== undefined && !/^[A-Z_][A-Z0-9_]{0,63}$/.test(named))
    throw new CannotRunError("--key-env takes a variable's name in capitals, such as MY_API_KEY, and never the key.");
  const endpoint = endpointIn(driver.endpointVariable);
  const candidates = named ? [named] : driver.keyVariables(endpoint !== undefined, model);
  const variable = candidates.find((each) => process.env[each]?.trim());
  if (candidates.length === 0) {
    throw new CannotRunError(
      `${clientLabel(name)} works with many providers, and it is not known whose key this model takes. Give --model PROVIDER/MODEL, name the key's variable with --key-env, or use your own login with --own-login.`,
    );
  }
  if (!variable) {
    throw new CannotRunError(
      `${clientLabel(name)} needs a key, and ${candidates[0]} is not set. Set it, name another variable with --key-env, or use your subscription with --own-login.`,
    );
  }
  const key = process.env[variable]?.trim() ?? '';
  return {
    description: `the key in ${variable}${endpoint ? `, at ${new URL(endpoint).host} (${driver.endpointVariable})` : ''}`,
    key,
    endpoint,
    hosts: endpoint ? [new URL(endpoint).host] : driver.hosts(model),
    secrets: [key],
    env: variablesNamed(NETWORK_VARIABLES),
  };
}

function endpointIn(variable: string): string | undefined {
  const endpoint = process.env[variable]?.trim() || undefined;
  if (endpoint === undefined || (/^https?:\/\//.test(endpoint) && URL.canParse(endpoint))) return endpoint;
  throw new CannotRunError(`${variable} is not an http or https address. Correct it, or unset it.`);
}

export function signInAsSelf({ name, driver }: DrivenClient, skill: string, model?: string): SignIn {
  const home = homedir();
  const installed = driver
    .personalFolders(home, process.env)
    .filter((folder) => existsSync(folder))
    // A folder such as `.system` holds the client's built-in skills.
    .flatMap((parent) => findSkills(parent).filter((folder) => !relative(parent, folder).startsWith('.')))
    .map((folder) => readSkill(folder));
  const namesake = installed.find((each) => each.name === skill);
  if (namesake) {
    throw new CannotRunError(
      `With your own login ${clientLabel(name)} would also load your copy of the skill, in ${namesake.folder}. Move that away for the run, or sign in with a key.`,
    );
  }
  const login = driver.login(process.env, model);
  const variables = variablesNamed(login.variables);
  const endpoint = login.variables.includes(driver.endpointVariable) ? endpointIn(driver.endpointVariable) : undefined;
  const gateways = Object.entries(variables).flatMap(([each, value = '']) =>
    each.endsWith('_BASE_URL') && URL.canParse(value) ? new URL(value).host : [],
  );
  return {
    endpoint,
    hosts: [...driver.hosts(model), ...login.hosts, ...gateways],
    secrets: Object.entries(variables).flatMap(([each, value]) =>
      value && /(?:KEY|TOKEN)(?:_ID|_BEDROCK)?$/.test(each) ? value : [],
    ),
    description: 'your own login, so your own settings and skills are loaded too',
    env: {
      ...variablesNamed([...NETWORK_VARIABLES, ...LOGIN_VARIABLES]),
      ...variables,
      HOME: home,
      USERPROFILE: home,
    },
    otherSkills: [
      ...new Set(
        installed.map((each) =>
          each.name
            .replace(/\p{Cc}/gu, ' ')
            .slice(0, 200)
            .trim(),
        ),
      ),
    ].sort(compareText),
  };
}

export const isLoopback = (endpoint: string): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(endpoint).hostname);

/** No scrubber knows every shape of key, but these are known. One of a few letters would be found in any text. */
export const withoutSecrets = (text: string, { secrets }: SignIn): string =>
  secrets.reduce((rest, secret) => (secret.length < 12 ? rest : rest.replaceAll(secret, '[redacted:api-key]')), text);
