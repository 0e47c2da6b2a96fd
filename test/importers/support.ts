import { join } from 'node:path';
import { expect } from 'vitest';
import { convert } from '../../src/importers/index.js';
import { openImportSource } from '../../src/registry/import-source.js';
import { previewDrafts } from '../../src/registry/store.js';
import { asJson } from '../support/builders.js';
import { aFolder } from '../support/folders.js';

export const SKILL_FILE = { 'SKILL.md': '---\nname: scale-recipe\ndescription: Scales recipes.\n---\n' };

/** Imports the first of some files, each text or a value, and checks that the registry would take the result. */
export async function imported(files, { path = Object.keys(files)[0], ...facts } = {}) {
  const texts = Object.entries(files).map(([name, value]) => [name, typeof value === 'string' ? value : asJson(value)]);
  const source = openImportSource(join(aFolder(Object.fromEntries(texts)), path));
  const { drafts, notes } = convert(source, { source: 'example-org/skills', ...facts });
  const { admitted, findings } = await previewDrafts(aFolder(), drafts, { observedAnew: true });
  expect(findings).toEqual([]);
  const values = admitted.map(({ stored }) => stored.value);
  return { ...values[0], values, notes: notes.join('\n') };
}
