import { posix } from 'node:path';
import { quote } from '../../format/problem.js';
import { LEFT_OUT } from '../files.js';
import type { Document, Library } from './library.js';
import type { Advice, AdviceRule } from './rule.js';

/** The folders that the specification suggests, so a path into one means a file of the skill. */
const USUAL_FOLDERS = ['references', 'scripts', 'assets'];
const LONGEST_LINE = 5000;

const CODE_SPAN = /(?<!`)`+([^`]+)`+/g;
const LINK =
  /\]\(\s?(?:<([^<>]{1,300})>|([^\s()]{1,300}))(?:\s+["'][^()]{0,200})?\)|^ {0,3}\[[^\]^][^\]]*\]:\s+(\S+\.\w+)\s*$/g;
const NOT_A_FILE = /^(?:[a-z][a-z0-9+.-]*:|[#/~]|www\.)|[{}<>*$\\…]|\.\.\./i;
const PATH_IN_CODE =
  /^(?:(?:python3?|node|bash|sh) )?((?:\.\/)?(?:[\p{L}\p{N}_-]+\/)+[\p{L}\p{N}_.-]+\.\w{1,5})(?: |$)/u;
const DOCUMENT_NAME = /(?<![\w./\\-])[\w-]+\.md\b/gi;

interface Target {
  line: number;
  path: string;
  /** `link`: a Markdown link. `path`: a path in backticks. `name`: a bare file name in prose. */
  form: 'link' | 'path' | 'name';
}

function targetsOf({ lines }: Document): Target[] {
  return lines
    .filter(({ isCode }) => !isCode)
    .flatMap(({ text: whole, number: line }): Target[] => {
      const text = whole.slice(0, LONGEST_LINE);
      const prose = text.replace(CODE_SPAN, 'code');
      const links = [...prose.matchAll(LINK)].map((match) => decodeLink(match[1] ?? match[2] ?? match[3] ?? ''));
      const paths = [...text.matchAll(CODE_SPAN)].flatMap(([, code = '']) => PATH_IN_CODE.exec(code)?.[1] ?? []);
      const names = links.length > 0 ? [] : (text.match(DOCUMENT_NAME) ?? []);
      return [
        // A word with no dot or slash, as in [title](URL), shows a form and names no file.
        ...links.filter((path) => /[./]/.test(path)).map((path) => ({ line, path, form: 'link' as const })),
        ...paths.map((path) => ({ line, path, form: 'path' as const })),
        ...names.map((path) => ({ line, path, form: 'name' as const })),
      ].filter(({ path }) => !NOT_A_FILE.test(path));
    });
}

function decodeLink(href: string): string {
  const path = href.replace(/(?<=.)[#?].*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export const missingFile: AdviceRule = {
  id: 'missing-file',
  weight: 15,
  check({ library }) {
    const existing = new Set(['.', ...library.paths, ...library.folders]);
    const byLowerCase = new Map([...existing].map((path) => [path.toLowerCase(), path]));
    return library.documents.flatMap((document) => {
      const seen = new Set<string>();
      return targetsOf(document).flatMap(({ line, path, form }): Advice[] => {
        const places = placesOf(path, document);
        const [place = ''] = places;
        const isThere = places.some((each) => existing.has(each) || LEFT_OUT.has(posix.basename(each)));
        if (isThere || seen.has(place)) return [];
        const respelled = places.map((each) => byLowerCase.get(each.toLowerCase())).find(Boolean);
        const problem = respelled
          ? {
              message: `${quote(path)} is spelled ${quote(respelled)} on disk, so Linux will not find it.`,
              fix: 'Use the same letter case in both.',
            }
          : explainMissing({ line, path, form }, places, library);
        if (!problem) return [];
        seen.add(place);
        return [{ file: document.path, line, ...problem }];
      });
    });
  },
};

/** A path may be meant from the file that holds it, or from the skill's folder. */
function placesOf(path: string, document: Document): string[] {
  return [posix.dirname(document.path), '.'].map((from) => posix.join(from, path.normalize('NFC')).replace(/\/$/, ''));
}

function explainMissing({ path, form }: Target, [place = '', fromRoot = '']: string[], library: Library) {
  if (form === 'link' && place.split('/')[0] === '..') {
    return {
      message: `The link to ${quote(path)} leaves the skill's folder, and only that folder is installed.`,
      fix: 'Copy the file into the skill, or link to its https address.',
    };
  }
  // Any other path in backticks may well be one in the user's project.
  const isOwn = library.folders.has(posix.dirname(fromRoot)) || fromRoot.startsWith('references/');
  if (form === 'name' || (form === 'path' && !isOwn)) return undefined;
  return { message: `${quote(path)} is not in the skill's folder.`, fix: 'Add the file, or correct the path.' };
}

const PATH_LIKE = /[\p{L}\p{N}_.:%~\\/-]+/gu;

export const backslashPath: AdviceRule = {
  id: 'backslash-path',
  weight: 5,
  check({ library }) {
    const folders = [...library.folders, ...USUAL_FOLDERS].filter((folder) => !folder.includes('/'));
    const intoSkill = (token: string) => {
      // A drive, a variable or a share is a place on Windows, where a backslash is right.
      if (token.length > 300 || /^[a-z]:|^\\\\|[%~]/i.test(token)) return undefined;
      const path = token.replace(/^\.\\+/, '').replace(/[.:]+$/, '');
      const starts = folders.map((folder) => path.indexOf(`${folder}\\`));
      // Chinese puts no space before a path.
      const start = starts.find((at) => at >= 0 && !/[\w\\/.-]/.test(path.charAt(at - 1)));
      if (start !== undefined && /\\[^\\]+\.\w|\\$/.test(path)) return path.slice(start);
      return /^[\w.-]+(?:\\[a-z0-9][\w-]+)+\.(?:md|py|sh|js|ts|json|ya?ml)$/i.test(path) &&
        !/^\w+\\n\w+\.\w+$/.test(path)
        ? path
        : undefined;
    };
    return library.documents.flatMap(({ path: file, lines }) =>
      lines.flatMap(({ text, number }): Advice[] => {
        const path = text.includes('\\') && text.match(PATH_LIKE)?.map(intoSkill).find(Boolean);
        if (!path) return [];
        const message = `The path ${path} has backslashes, which only Windows reads as separators.`;
        return [{ file, line: number, message, fix: `Write ${path.replace(/\\+/g, '/')}, which works everywhere.` }];
      }),
    );
  },
};
