import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { dayOf } from './dates.js';
import type { SourceFile } from './source-file.js';
import { normaliseSource } from './spelling.js';
import type { Report, SkillIdentity, Stored, StoredKind } from './types.js';

export const FOLDERS = { report: 'compatibility-reports', plan: 'planned-tasks' } as const;
export const CONFIG_FILE = 'skill-compat.yml';

const [IN_REPORTS, IN_PLANS] = [`${FOLDERS.report}/`, `${FOLDERS.plan}/`];

/** Which registry folder a path is in. The path is relative to the registry's root, with `/`. */
export function kindOfPath(path: string): StoredKind | undefined {
  if (path.startsWith(IN_REPORTS)) return 'report';
  return path.startsWith(IN_PLANS) ? 'plan' : undefined;
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A file's name without `.json` and whatever an editor put after it: the id, if the file is named well. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.json(?:\.txt|c|\s*)$/i, '');
}

/** A file that may sit in a registry folder without being evidence. Only the Privacy rules apply to it. */
export function isFolderNote({ path, link, outside }: SourceFile): boolean {
  return !link && !outside && (path.endsWith('/README.md') || path.endsWith('/.gitkeep'));
}

/** Equal for `owner/repo`, its address on GitHub and either with `.git`, in any letter case. */
export function sourceKey(source: string): string {
  const name = (source.includes(':') ? normaliseSource(source) : source).toLowerCase();
  return name.startsWith('npm:') ? name : name.replace(/\.git$/, '');
}

/** Equal for two mentions of one skill. */
export function skillKey(skill: SkillIdentity): string {
  return `${sourceKey(skill.source)} ${skill.name.normalize('NFC').toLowerCase()}`;
}

export function shortHash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8);
}

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** Any name as a file name that is safe on every system. Where letters are lost, a hash keeps names apart. */
export function slugOf(name: string): string {
  const lower = name.normalize('NFC').toLowerCase();
  const words =
    lower
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join('-').slice(0, 64).replace(/-$/, '');
  const faithful = slug !== '' && /^[ -~]{1,64}$/.test(lower) && !WINDOWS_DEVICE.test(slug);
  return faithful ? slug : `${slug || 'skill'}-${shortHash(lower)}`;
}

/** Where a report or a plan belongs, relative to the registry's root. */
export function pathOf(stored: Stored): string {
  const folder = stored.kind === 'report' ? `${FOLDERS.report}/${slugOf(stored.value.skill.name)}` : FOLDERS.plan;
  return `${folder}/${stored.value.id}.json`;
}

/** A readable id. Give a `distinguisher` wherever someone else could test the same thing on the same day. */
export function reportIdFor(report: Pick<Report, 'testedAt' | 'client' | 'skill'>, distinguisher?: string): string {
  const stem = `${dayOf(report.testedAt)}-${report.client.name}-${slugOf(report.skill.name)}`.slice(0, 119);
  return distinguisher === undefined ? stem : `${stem}-${shortHash(distinguisher)}`;
}
