import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestFolder, digestsOf, findSkills, readSkill } from '../../src/skill/index.js';
import { skillText } from '../support/broken-skills.js';
import { aFolder } from '../support/folders.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const linkFolder = (target, path) => symlinkSync(target, path, 'junction');

test('the digest hashes one line for each file, in NFC and in the order of the UTF-8 bytes', () => {
  // By UTF-16 code unit the emoji would come before the full-width letter, and by locale `a` before `SKILL`.
  const paths = ['SKILL.md', 'a-b', 'a/b', 'caf\u00e9', '模板.md', 'Ａ', '😀'];
  const folder = aFolder(Object.fromEntries(paths.map((path) => [path.normalize('NFD'), path])));
  expect(digestFolder(folder)).toBe(`sha256:${sha256(paths.map((path) => `${sha256(path)}  ${path}\n`).join(''))}`);
});

test('a CRLF checkout has the digest of its LF twin, and keeps that of its exact bytes beside it', () => {
  // The first line ends just where one read of the file does.
  const text = `${'a'.repeat(256 * 1024 - 1)}\n模板\rb\n\r`;
  const crlf = text.replaceAll('\n', '\r\n');
  const { digest, rawDigest } = digestsOf(aFolder({ 'SKILL.md': crlf }));
  expect(digestsOf(aFolder({ 'SKILL.md': text }))).toStrictEqual({ digest });
  expect(rawDigest).toBe(`sha256:${sha256(`${sha256(crlf)}  SKILL.md\n`)}`);
});

test('line ends in a binary file count', () => {
  expect(digestFolder(aFolder({ 'a.png': '\0\r\n' }))).not.toBe(digestFolder(aFolder({ 'a.png': '\0\n' })));
});

test('what tools leave behind does not count, at any depth, and any other file does', () => {
  const digestWith = (...paths) =>
    digestFolder(aFolder(Object.fromEntries(['SKILL.md', ...paths].map((path) => [path, 'x']))));
  const leftOut = [
    '.git/HEAD',
    'a/node_modules/b',
    '__pycache__/c',
    '__pypackages__/d',
    'e/metadata.json',
    '.DS_Store',
  ];
  expect(digestWith(...leftOut)).toBe(digestWith());
  expect(digestWith('.gitignore')).not.toBe(digestWith());
});

test('a link inside the folder counts as its target', () => {
  const linked = aFolder({ 'real/a.md': 'a' });
  linkFolder(join(linked, 'real'), join(linked, 'alias'));
  expect(digestFolder(linked)).toBe(digestFolder(aFolder({ 'real/a.md': 'a', 'alias/a.md': 'a' })));
});

test('a link that leaves the folder, or loops, is refused', () => {
  const parent = aFolder({ 'skill/SKILL.md': 'a', 'skill-private/b': 'b', 'loop/inner/c': 'c' });
  linkFolder(join(parent, 'skill-private'), join(parent, 'skill/out'));
  linkFolder(join(parent, 'loop'), join(parent, 'loop/inner/back'));
  expect(() => digestFolder(join(parent, 'skill'))).toThrow(/out is a link that leaves/);
  expect(() => digestFolder(join(parent, 'loop'))).toThrow(/back is a link that leads to a folder that holds it/);
});

test('skills are found once, and not inside other skills or in node_modules', () => {
  const root = aFolder({
    '.agents/skills/a/SKILL.md': '',
    '.agents/skills/a/examples/b/SKILL.md': '',
    'node_modules/c/SKILL.md': '',
    '.claude/skills/.keep': '',
  });
  const skill = join(root, '.agents/skills/a');
  linkFolder(skill, join(root, '.claude/skills/a'));
  expect(findSkills(root)).toEqual([skill]);
  expect(findSkills(join(root, '.claude'))).toEqual([join(root, '.claude/skills/a')]);
  expect(findSkills(join(skill, 'SKILL.md'))).toEqual([skill]);
});

test('a skill is read through broken YAML, and falls back to the name of its folder', () => {
  const root = aFolder({ 'a/SKILL.md': skillText(['name: "b"', 'description: Use when: asked']), 'c/skill.md': 'Hi' });
  expect(readSkill(join(root, 'a'))).toMatchObject({ name: 'b', description: 'Use when: asked' });
  expect(readSkill(join(root, 'c'))).toMatchObject({ name: 'c', description: undefined, frontmatter: {} });
});
