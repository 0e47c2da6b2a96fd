import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Decoded } from '../format/encoding.js';
import { type Header, readHeader } from '../format/frontmatter.js';
import { isRecord } from '../format/values.js';
import { DiskFile } from '../registry/files.js';
import { isInside } from './files.js';
import { skillFileIn } from './find.js';

export interface Skill {
  /** Absolute. */
  folder: string;
  /** From the frontmatter, or else the folder's. */
  name: string;
  description: string | undefined;
  frontmatter: Record<string, unknown>;
  /** Nothing if the folder has no SKILL.md in any spelling. */
  file: { name: string; isLink: boolean; content: Decoded | undefined } | undefined;
  header: Header;
}

/** Reads as much of a skill as can be read. No defect makes it throw: `loadDefects` names them. */
export function readSkill(given: string): Skill {
  const folder = resolve(given);
  const name = skillFileIn(folder);
  const file = name
    ? { name, isLink: lstatSync(join(folder, name)).isSymbolicLink(), content: readText(folder, name) }
    : undefined;
  const header = readHeader(file?.content?.text ?? '');
  return {
    folder,
    name: (textOf(header.values.name) ?? basename(folder)).normalize('NFC'),
    description: textOf(header.values.description),
    frontmatter: header.values,
    file,
    header,
  };
}

export function textOf(value: unknown): string | undefined {
  return (typeof value === 'string' && value.trim()) || undefined;
}

export const fieldOf = (skill: Skill, key: string) => skill.header.fields.find((field) => field.key === key);

export const lineOf = (skill: Skill, key: string): number => fieldOf(skill, key)?.line ?? 1;

/** In characters as people count them: an emoji is one, not two. */
export const lengthOf = (text: string): number => [...text].length;

/** A file of a skill. Nothing if it is absent, over the size limit, or a link to something outside the skill. */
export function readText(folder: string, path: string): Decoded | undefined {
  const location = resolve(folder, path);
  if (!isOwnFile(folder, location)) return undefined;
  return new DiskFile(path, location).read();
}

/** A JSON file's fields. There are none if it is absent or broken. */
export function readJson(folder: string, path: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(readText(folder, path)?.text ?? '{}');
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

function isOwnFile(folder: string, location: string): boolean {
  try {
    return statSync(location).isFile() && isInside(realpathSync(folder), realpathSync(location));
  } catch {
    return false;
  }
}
