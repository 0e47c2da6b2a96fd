import type { Clue } from '../clues.js';
import type { Match } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { matchAt, textBefore } from '../scanning.js';

export const COMMAND_KEYWORDS = [' -u', ' -p', ' -a', ' -w', ' --user', ' --proxy-user', ' identified by'];

const VALUE = '([!#-&(-_a-~]{4,512}(?<!\\\\))';

/** Arguments that hold a password without saying so, by the command that must come earlier on the line. */
const FORMS: readonly { command: RegExp; argument: RegExp }[] = [
  { command: /\bcurl\b/, argument: new RegExp(` -(?:u|-user|-proxy-user)[ =]?["']?[\\w.@+/-]{0,128}:${VALUE}`, 'y') },
  { command: /\b(?:mysql\w*|mariadb)\b/, argument: new RegExp(` -p["']?${VALUE}`, 'y') },
  {
    command: /\b(?:sshpass$|mongo(?:sh|dump|restore)\b|(?:docker|podman|az|oc) login\b)/,
    argument: new RegExp(` -p ?["']?${VALUE}`, 'y'),
  },
  { command: /\b(?:user|grant)\b/i, argument: new RegExp(` identified by '${VALUE}`, 'iy') },
  { command: /\bredis-cli\b/, argument: new RegExp(` -a ["']?${VALUE}`, 'y') },
  { command: /\bsqlcmd\b/, argument: new RegExp(` -P ?["']?${VALUE}`, 'y') },
  { command: /\bldap[a-z]+\b/, argument: new RegExp(` -w ["']?${VALUE}`, 'y') },
];

export function findCommandPasswords(text: string, clues: readonly Clue[]): Match[] {
  return clues.flatMap(({ index }) => {
    const before = textBefore(text, index, 160);
    const command = before.slice(Math.max(...['\n', ';', '|', '&&'].map((stop) => before.lastIndexOf(stop))) + 1);
    for (const form of FORMS) {
      const [found, password = ''] = matchAt(form.argument, text, index) ?? [];
      if (!found || !form.command.test(command) || /^[,:\]}-]/.test(password) || !couldBePassword(password)) continue;
      return [{ kind: 'password', start: index + found.length - password.length, end: index + found.length }];
    }
    return [];
  });
}
