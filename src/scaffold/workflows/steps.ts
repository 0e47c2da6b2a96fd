import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import { PINS } from '../pins.js';

/** What every workflow needs to know of the repository. */
export interface Target {
  /** `owner/repo@ref`, or the Action's folder in the repository, starting with `./`. */
  action: string;
  defaultBranch: string;
  /** The registry's folder, relative to the top of the repository. */
  root: string;
}

export const expression = (text: string) => `\${{ ${text} }}`;

/** A folder's or a branch's name as YAML that is only text. */
export function literal(text: string): string {
  if (text.includes('${{'))
    throw new InputError(`${quote(text)} would be read as an expression in a workflow. Rename it.`);
  return /^[a-z][\w/-]*$/i.test(text) && !/^(?:y|n|yes|no|on|off|true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text);
}

export function step(uses: string, inputs: Record<string, string | number | boolean | undefined>): string {
  const lines = Object.entries(inputs).flatMap(([name, value]) =>
    value === undefined ? [] : [`          ${name}: ${value}`],
  );
  return [`      - uses: ${uses}`, ...(lines.length > 0 ? ['        with:', ...lines] : [])].join('\n');
}

export const checkout = (inputs = {}) => step(PINS.checkout, { ...inputs, 'persist-credentials': false });
export const FULL_HISTORY = { 'fetch-depth': 0 };
export const NO_TOKEN = { token: '""' };

export function action({ action: uses, root }: Pick<Target, 'action' | 'root'>, command: string, inputs = {}): string {
  return step(uses, { command, root: root === '.' ? undefined : literal(root), ...inputs });
}

/** For the jobs that start clients. Some clients need a newer Node than the runner's, and look for it on the PATH. */
export const NEWER_NODE = step(PINS.setupNode, { 'node-version': 24, 'package-manager-cache': false });
