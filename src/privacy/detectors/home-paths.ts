import type { Match } from '../leak.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import { isPersonalName } from '../user-names.js';

export const HOME_KEYWORDS = ['users', 'home', 'documents and settings', 'user=', 'username=', 'logname='];
const HOME_FOLDER = /[\\/-](?:Users|users|USERS|home|Documents and Settings)[\\/-]|USER=|USERNAME=|LOGNAME=/g;

const WINDOWS_DRIVE = /(?:(?<![A-Za-z])[A-Za-z]:|(?:\/mnt|\/cygdrive|\/host|(?<![\w.]))\/[a-zA-Z]|HOMEPATH=|\$)$/;
/** What may stand before an absolute path. Anything else makes "home" a folder of a project or a web site. */
const ROOT =
  /(?:^|[^\w.~@/\\)\]}>-]|\/\/|\.\.|\s-[A-Za-z]|(?<![\w.])\/(?:var|usr|export|data|mnt|nfs|host|private|@fs|System\/Volumes\/Data|Volumes\/[\w ]+)|:\/\/file|wsl(?:\.localhost|\$)[\\/][\w.-]+|[$%#]>|\s>{1,2})$/;
const HTTP_REQUEST = /(?:\b(?:GET|POST|PUT|PATCH|DELETE) |(?:href|to|route)=["'])$/;

const LETTER = 'A-Za-z\\u00c0-\\u024f\\u0370-\\u052f';
const CJK = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af';
const WORD = `[\\d_${LETTER}](?:[\\d_.~'${LETTER}-]{0,62}[\\d_${LETTER}])?`;
const NAME = new RegExp(`[\\w${CJK}]{0,12}[${CJK}][\\w${CJK}]{0,4}(?=[\\\\/])|${WORD}|[${CJK}]{1,3}`, 'y');
/** Only Windows allows spaces. They belong to the name if the path goes on, or if each word is capitalised. */
const NAME_WITH_SPACES = new RegExp(
  `${WORD}(?: [A-Z][.${LETTER}]{0,20}){0,2} ${WORD}(?=[\\\\/])|[A-Z][a-z]{1,20} [A-Z][a-z]{1,20}(?![\\w:])`,
  'y',
);
const FILE_NAME = /\.(?:[jt]sx?|html?|php|vue|css|json|md|png|svg|py|txt)$/;

/** Clients name a project's folder after its path, with hyphens for separators: -Users-kim-code. */
const FLATTENED_ROOT = /(?:^|[^\w-]|(?<![A-Za-z])[A-Za-z]-|-mnt-[a-z]|[\\/]-)$/;
const FLATTENED_NAME = /[A-Za-z\d_]{1,64}/y;

/** Finds the user's name in the path of a home folder, and in the variables that an environment dump has it in. */
export function findHomePaths(text: string): Match[] {
  return allMatches(HOME_FOLDER, text).flatMap(({ 0: folder, index }) => {
    const start = index + folder.length;
    const pattern = namePatterns(folder, textBefore(text, index, 48));
    const name = pattern.map((form) => matchAt(form, text, start)?.[0]).find(Boolean);
    if (!name || !isPersonalName(name) || FILE_NAME.test(name)) return [];
    return [{ kind: 'user-name', start, end: start + name.length }];
  });
}

/** The forms that a name can take after this folder; none if it is no home folder. */
function namePatterns(folder: string, before: string): RegExp[] {
  if (folder.endsWith('=')) return /(?:^|[\n"]|SUDO_|declare -x )$/.test(before) ? [NAME] : [];
  const isLowerCaseUsers = folder.includes('users');
  if (folder.endsWith('-')) {
    const isFlattened = folder.startsWith('-') ? FLATTENED_ROOT.test(before) : before.endsWith('projects');
    return isFlattened && !isLowerCaseUsers ? [FLATTENED_NAME] : [];
  }
  if (folder.startsWith('-')) return [];
  if (WINDOWS_DRIVE.test(before.slice(-12))) return [NAME_WITH_SPACES, NAME];
  return !isLowerCaseUsers && ROOT.test(before) && !HTTP_REQUEST.test(before) ? [NAME] : [];
}
