import { posix } from 'node:path';
import type { SkillFile } from '../files.js';
import { readText, type Skill } from '../read.js';
import { type Line, linesOf } from './text.js';

const BINARY = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|[ot]tf|woff2?|mp[34]|docx|xlsx|pptx)$/i;
const CODE = /\.(?:py|[cm]?[jt]sx?|sh|rb|go|rs)$/;
/** Text past this is not searched for links, so that a huge folder cannot stall the check. */
const MAX_CHARACTERS = 8 * 1024 * 1024;

export interface Document {
  path: string;
  lines: Line[];
}

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);

/** A skill's files, and which of them mentions which. */
export class LinkedFiles {
  readonly paths: readonly string[];
  readonly folders = new Set<string>();
  /** SKILL.md, and each Markdown file that a chain of mentions leads to from there. */
  readonly documents: Document[] = [];
  /** For each of those, the shortest such chain, from SKILL.md to the file itself. */
  readonly chains = new Map<string, string[]>();
  private readonly texts = new Map<string, Mentions>();

  constructor(
    skill: Skill,
    files: readonly SkillFile[],
    readonly entry: string,
  ) {
    this.paths = files.map(({ path }) => path);
    for (const path of this.paths) for (const folder of foldersAbove(path)) this.folders.add(folder);

    let room = MAX_CHARACTERS;
    const markdownFirst = files.toSorted((a, b) => Number(isMarkdown(b.path)) - Number(isMarkdown(a.path)));
    this.texts.set(entry, new Mentions(entry, skill.file?.content?.text ?? ''));
    for (const { path, location } of markdownFirst) {
      const content = room > 0 && path !== entry && !BINARY.test(path) ? readText(skill.folder, location) : undefined;
      if (!content?.valid) continue;
      room -= content.text.length;
      this.texts.set(path, new Mentions(path, content.text));
    }

    this.chains.set(entry, [entry]);
    const markdown = this.paths.filter((path) => isMarkdown(path) && this.texts.has(path));
    for (const [path, chain] of this.chains) {
      const mentions = this.texts.get(path);
      const lines = path === entry ? linesOf(skill.header.body, skill.header.bodyLine) : linesOf(mentions?.text ?? '');
      this.documents.push({ path, lines });
      for (const next of markdown)
        if (!this.chains.has(next) && mentions?.has(next)) this.chains.set(next, [...chain, next]);
    }
  }

  isMentioned(path: string): boolean {
    for (const [other, mentions] of this.texts) if (other !== path && mentions.has(path)) return true;
    return false;
  }
}

function foldersAbove(path: string): string[] {
  const parts = path.split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}

/**
 * What one file says of others. Authors point at a file with a link, a path in prose, an import or just its folder,
 * so this errs towards "mentioned": calling a used file unused is the worse mistake.
 */
class Mentions {
  private readonly lowerCase: string;
  private readonly names = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly modules = new Set<string>();

  constructor(
    path: string,
    readonly text: string,
  ) {
    this.lowerCase = text.normalize('NFC').toLowerCase();
    for (const { 0: token, index } of this.lowerCase.matchAll(/[\w./\\-]+/g)) {
      if (token.length > 300) continue;
      const parts = token.replace(/\.+$/, '').split(/[/\\]+/);
      const last = parts.at(-1) ?? '';
      this.names.add(last);
      // The path goes on with a name in another script.
      if (last === '' && /\p{L}/u.test(this.lowerCase.charAt(index + token.length))) continue;
      const isQuoted = /["'`]/.test(this.lowerCase.charAt(index - 1));
      // `themes/`, `themes/<name>.md`, `./themes`, or "themes" in a program: each stands for all that is in the folder.
      if (last === '' || last.endsWith('-')) this.folders.add(parts.at(-2) ?? '');
      else if (parts.length > 1 || isQuoted) this.folders.add(last);
      if (CODE.test(path) || /[./]/.test(token)) for (const word of last.split('.')) this.modules.add(word);
    }
  }

  has(path: string): boolean {
    const parts = path.toLowerCase().split('/');
    const name = parts.pop() ?? '';
    const isPlain = (part: string) => /^[\w.-]+$/.test(part);
    const spelled = (part: string) =>
      this.lowerCase.includes(part) || this.lowerCase.includes(encodeURI(part).toLowerCase());
    return (
      (isPlain(name) ? this.names.has(name) : spelled(name)) ||
      (CODE.test(name) && this.modules.has(posix.parse(name).name)) ||
      parts.some((folder) =>
        isPlain(folder)
          ? this.folders.has(folder)
          : this.lowerCase
              .split(`${folder}/`)
              .slice(1)
              .some((rest) => !/^[\p{L}\p{N}]/u.test(rest)),
      )
    );
  }
}
