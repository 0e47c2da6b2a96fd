import type { MachineCheck } from '../../format/types.js';

/** The `text` of a machine check whose author gave none. */
export function checkText({ kind, value, file, not }: Omit<MachineCheck, 'text'>): string {
  const subject = file ?? 'The answer';
  const [does, doesNot] = {
    contains: [`${subject} contains "${value}".`, `${subject} does not contain "${value}".`],
    matches: [`${subject} matches /${value}/.`, `${subject} does not match /${value}/.`],
    'valid-json': ['is', 'is not'].map((is) => `${subject} ${is} JSON${value ? ` that fits ${value}` : ''}.`),
    'file-exists': [`${subject} exists.`, `${subject} does not exist.`],
    'tool-used': [`The client calls the tool "${value}".`, `The client does not call the tool "${value}".`],
    command: [`The command \`${value}\` succeeds.`, `The command \`${value}\` fails.`],
  }[kind];
  return (not ? doesNot : does) as string;
}
