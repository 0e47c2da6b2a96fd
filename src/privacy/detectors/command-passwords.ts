import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { matchAt, textBefore } from '../scanning.js';

export const COMMAND_KEYWORDS = [' -u', ' -p', ' -a', ' -w', ' --user', ' --proxy-user', ' identified by'];

const VALUE = '([!#-&(-_a-~]{4,512}(?<!\\\\))';
/** Another flag, or the syntax that follows a JSON string. */
const NOT_AN_ARGUMENT = /^[,:\]}-]/;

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

export function findCommandPasswords(text: string, hits: readonly KeywordHit[]): Match[] {
  const matches: Match[] = [];
  for (const { index } of hits) {
    for (const { command, argument } of FORMS) {
      const found = matchAt(argument, text, index);
      const password = found?.[1];
      if (!password || !command.test(commandBefore(text, index)) || NOT_AN_ARGUMENT.test(password)) continue;
      const end = index + found[0].length;
      if (couldBePassword(password)) matches.push({ kind: 'password', start: end - password.length, end });
    }
  }
  return matches;
}

function commandBefore(text: string, index: number): string {
  const before = textBefore(text, index, 160);
  return before.slice(Math.max(...['\n', ';', '|', '&&'].map((stop) => before.lastIndexOf(stop))) + 1);
}
