import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFolder } from '../../src/site/output-folder.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';

const MANIFEST = '.skill-compat-site.json';
const write = (out, files) =>
  writeFolder(
    out,
    Object.entries(files).map(([path, text]) => ({ path, text: typeof text === 'function' ? text : () => text })),
  );
const published = (out) => {
  const { [MANIFEST]: _, ...files } = readFiles(out);
  return files;
};

test('a rebuild replaces its pages, drops those that are gone, and keeps what the user added', () => {
  const out = join(aFolder(), 'new', 'site');
  write(out, { 'index.html': 'old', 'a/b/gone.html': 'old', 'c/gone.html': 'old' });
  writeFiles(out, { CNAME: 'example.org', 'c/mine.html': 'mine' });
  write(out, { 'index.html': 'new', 'added.html': 'added' });
  expect(published(out)).toEqual({
    'index.html': 'new',
    'added.html': 'added',
    CNAME: 'example.org',
    'c/mine.html': 'mine',
  });
  expect(existsSync(join(out, 'a'))).toBe(false);
});

test('a folder that it did not make is refused untouched', () => {
  const out = aFolder({ 'notes.txt': 'mine' });
  expect(() => write(out, { 'index.html': 'new' })).toThrow(/not empty.*new or empty folder/);
  expect(readdirSync(out)).toEqual(['notes.txt']);
});

test.each(['reports/new.html', 'reports/NEW.html', 'reports', 'reports/new.html/inside.txt'])(
  "the user's %s is not overwritten by a page that wants its place",
  (path) => {
    const out = aFolder();
    write(out, { 'index.html': 'old' });
    writeFiles(out, { [path]: 'mine' });
    expect(() => write(out, { 'index.html': 'new', 'reports/new.html': 'new' })).toThrow(/needs the place of/);
    expect(published(out)).toEqual({ 'index.html': 'old', [path]: 'mine' });
  },
);

test('nothing is written through a link to another folder', () => {
  const [out, elsewhere] = [aFolder(), aFolder({ 'a.html': 'mine' })];
  write(out, { 'index.html': 'old' });
  symlinkSync(elsewhere, join(out, 'reports'), 'junction');
  expect(() => write(out, { 'reports/a.html': 'new' })).toThrow(/needs the place of/);
  expect(readFiles(elsewhere)).toEqual({ 'a.html': 'mine' });
});

test('a manifest cannot get a file outside the folder deleted', () => {
  const parent = aFolder({ 'mine.txt': 'mine', [`site/${MANIFEST}`]: '{"files":["../mine.txt"]}' });
  write(join(parent, 'site'), { 'index.html': 'new' });
  expect(readFiles(parent)['mine.txt']).toBe('mine');
});

test('a damaged manifest is named', () => {
  const out = aFolder({ [MANIFEST]: '{', 'index.html': 'old' });
  expect(() => write(out, { 'index.html': 'new' })).toThrow(/is damaged/);
});

test('a build that fails part-way leaves the earlier site exactly as it was', () => {
  const out = aFolder();
  write(out, { 'index.html': 'old', 'b.html': 'old' });
  const before = readFiles(out);
  const fullDisk = () => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  };
  expect(() => write(out, { 'index.html': 'new', 'b.html': fullDisk })).toThrow('no space');
  expect(readFiles(out)).toEqual(before);
});

test('what a killed first build left behind does not stop the next', () => {
  const out = aFolder({ '.skill-compat-staging-x1/0.tmp': '<!doct' });
  write(out, { 'index.html': 'new' });
  expect(readdirSync(out).sort()).toEqual([MANIFEST, 'index.html']);
});
