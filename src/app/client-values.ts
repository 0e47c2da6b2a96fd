import { CannotRunError } from '../format/errors.js';
import { clientSpelledAs } from '../format/known-clients.js';
import { quote } from '../format/problem.js';

/** Reads `VALUE`, which is for every client, or `CLIENT=VALUE`. No error shows it, since it may be a key. */
function read(flag: string, typed: string): { client?: string; value: string } {
  const [, name, value] = /^([^=]*)=(.*)$/s.exec(typed) ?? [];
  if (name === undefined) return { value: typed };
  const client = clientSpelledAs(name);
  if (client && value) return { client, value };
  throw new CannotRunError(`${flag} has a value with = that is not a known client and its value. Write CLIENT=VALUE.`);
}

/** A flag's values for one client: those written for it, or else the plain ones. */
export function valuesFor(flag: string, client: string, typed: readonly string[]) {
  const all = typed.map((each) => read(flag, each));
  const isOwn = all.some((each) => each.client === client);
  return { values: all.flatMap((each) => (each.client === (isOwn ? client : undefined) ? each.value : [])), isOwn };
}

/** With none, the client's own default. */
export function modelsFor(client: string, models: readonly string[] = []): (string | undefined)[] {
  const { values } = valuesFor('--model', client, models);
  return values.length > 0 ? values : [undefined];
}

/** A value for a client that is not in use would be dropped without a word. */
export function assertClientsInUse(flag: string, typed: readonly string[], clients: readonly string[]): void {
  const stray = typed.map((each) => read(flag, each).client).find((client) => client && !clients.includes(client));
  if (stray)
    throw new CannotRunError(
      `${flag} has a value for ${quote(stray)}, which is not in use. Write CLIENT=VALUE for one of ${clients.map((name) => quote(name)).join(', ')}.`,
    );
}
