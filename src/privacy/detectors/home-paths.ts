import type { Match } from '../leak.js';
import { isPersonalName } from '../user-names.js';

const HOME = /[\\/](?:Users|home)[\\/]([\w.-]{1,64})/g;

export function findHomePaths(text: string): Match[] {
  const matches: Match[] = [];
  for (const { 0: found, 1: name = '', index } of text.matchAll(HOME)) {
    const end = index + found.length;
    if (isPersonalName(name)) matches.push({ kind: 'user-name', start: end - name.length, end });
  }
  return matches;
}
