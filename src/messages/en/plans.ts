import type { MachineCheck, Permissions, Plan } from '../../format/types.js';
import { sizeOfPlan } from '../../results/index.js';
import { allOf, plural } from './words.js';

export function permissions({ write, network, commands }: Permissions = {}): string {
  const allowed = [write && 'write files', network && 'use the network', commands && 'run commands'];
  const given = allowed.filter((each) => typeof each === 'string');
  return `The client may ${given.length > 0 ? allOf(given) : 'not write files, use the network or run commands'}.`;
}

/** What the machine computes. The check's value, if it has one, follows. */
export function machineCheck({ kind, file, value, not }: MachineCheck): string {
  const [subject, must] = [file ?? 'the answer', not ? 'must not' : 'must'];
  return {
    contains: `${subject} ${must} contain`,
    matches: `${subject} ${must} match`,
    'valid-json': `${subject} ${must} be JSON${value === undefined ? '' : ' that fits'}`,
    'file-exists': `${subject} ${must} exist`,
    'tool-used': `the client ${must} call the tool`,
    command: `this command ${must} succeed:`,
  }[kind];
}

export const inputFile = (file: string | { path: string }): string =>
  typeof file === 'string' ? plural(file.trimEnd().split('\n').length, 'line') : `${file.path} in the skill's source`;

/** Such as "5 tasks, 2 input files and 9 machine checks". */
export function planSize(plan: Plan): string {
  const { tasks, files, machineChecks } = sizeOfPlan(plan);
  return allOf([
    plural(tasks, 'task'),
    ...(files > 0 ? [plural(files, 'input file')] : []),
    ...(machineChecks > 0 ? [plural(machineChecks, 'machine check')] : []),
  ]);
}

export const besideSet = ({ source, name }: NonNullable<Plan['beside']>[number]): string =>
  `${name ?? 'every skill'} from ${source}`;
