import { CannotRunError } from '../format/errors.js';
import { clientSpelledAs } from '../format/known-clients.js';
import { quote } from '../format/problem.js';

/** A client's models, among `MODEL` for every client and `CLIENT=MODEL`. With none, its own default. */
export function modelsFor(client: string, models: readonly string[] = []): (string | undefined)[] {
  const own = models.flatMap((each) => {
    const [, name, model] = /^([^=]*)=(.*)$/.exec(each) ?? [];
    if (name !== undefined && !(model && clientSpelledAs(name)))
      throw new CannotRunError(`${quote(each)} names no known client and its model. Write CLIENT=MODEL.`);
    return name && clientSpelledAs(name) === client ? model : [];
  });
  const shared = models.filter((each) => !each.includes('='));
  return own.length > 0 ? own : shared.length > 0 ? shared : [undefined];
}
