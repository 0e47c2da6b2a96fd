import { posix } from 'node:path';
import type { Advice, Placed } from '../../rules/skill-findings.js';
import { LEFT_OUT } from '../files.js';
import type { Document, LinkedFiles } from './linked-files.js';
import type { AdviceRule } from './rule.js';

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
  check({ contents }) {
    const existing = new Set(['.', ...contents.paths, ...contents.folders]);
    const byLowerCase = new Map([...existing].map((path) => [path.toLowerCase(), path]));
    return contents.documents.flatMap((document) => {
      const seen = new Set<string>();
      return targetsOf(document).flatMap(({ line, path, form }): Placed<Advice>[] => {
        const places = placesOf(path, document);
        const [place = ''] = places;
        const isThere = places.some((each) => existing.has(each) || LEFT_OUT.has(posix.basename(each)));
        if (isThere || seen.has(place)) return [];
        const respelled = places.map((each) => byLowerCase.get(each.toLowerCase())).find(Boolean);
        const problem: Advice | undefined = respelled
          ? { code: 'wrong-case', path, onDisk: respelled }
          : explainMissing({ line, path, form }, places, contents);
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

function explainMissing(
  { path, form }: Target,
  [place = '', fromRoot = '']: string[],
  contents: LinkedFiles,
): Advice | undefined {
  if (form === 'link' && place.split('/')[0] === '..') return { code: 'link-outside', path };
  // Any other path in backticks may well be one in the user's project.
  const isOwn = contents.folders.has(posix.dirname(fromRoot)) || fromRoot.startsWith('references/');
  if (form === 'name' || (form === 'path' && !isOwn)) return undefined;
  return { code: 'missing-file', path };
}

const PATH_LIKE = /[\p{L}\p{N}_.:%~\\/-]+/gu;

export const backslashPath: AdviceRule = {
  id: 'backslash-path',
  weight: 5,
  check({ contents }) {
    const folders = [...contents.folders, ...USUAL_FOLDERS].filter((folder) => !folder.includes('/'));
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
    return contents.documents.flatMap(({ path: file, lines }) =>
      lines.flatMap(({ text, number }): Placed<Advice>[] => {
        const path = text.includes('\\') && text.match(PATH_LIKE)?.map(intoSkill).find(Boolean);
        return path ? [{ code: 'backslash-path', file, line: number, path }] : [];
      }),
    );
  },
};
