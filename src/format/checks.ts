import type { MachineCheck, PlannedCheck, PlannedTask } from './types.js';

export const textOfCheck = (check: PlannedCheck): string => (typeof check === 'string' ? check : check.text);

/** A task's checks in words, as a report repeats them. */
export const checkTexts = ({ checks = [] }: Pick<PlannedTask, 'checks'>): string[] => checks.map(textOfCheck);

/** A machine check's value as text, also where it is a JSON Schema. */
export const valueOfCheck = ({ value }: MachineCheck): string | undefined =>
  typeof value === 'object' ? JSON.stringify(value) : value;

/** A `matches` check's expression. `^` and `$` match at each line, and a leading `(?i)` or `(?s)` sets that flag. */
export function patternOf(value: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(value) ?? [];
  // Always on, the `u` flag would refuse escapes such as `\-` that other dialects take.
  const unicode = /\\[pPu]\{/.test(value) ? 'u' : '';
  return new RegExp(value.slice(prefix.length), [...new Set(`m${flags}${unicode}`)].join(''));
}

/** Whether a path stays inside the folder that it starts from, on every system. */
export const staysInside = (path: string): boolean =>
  path.split('/').every((part) => part !== '' && !/^\.+$|[\\:\p{Cc}]/u.test(part));

/** Clients take hooks, servers, permissions and skills from these, so a plan could grant itself anything through them. */
export const configuresClient = (path: string): boolean =>
  /^(?:\.(?!github\/workflows\/)[^/]+\/|(?:\.git|\.env|\.mcp\.json|(?:opencode|kilo)\.jsonc?)[. ]*(?:\/|$))/i.test(
    path,
  );
