import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../../exec/user-folders.js';
import { shortHash } from '../../format/layout.js';
import { replaceFile } from '../../registry/write.js';
import type { Section } from '../../site/answers/content.js';
import { answersPage } from '../../site/answers/page.js';

/** Writes the page beside the journal, outside the registry, and gives its path. With no answer there is no page. */
export function writeAnswersPage(all: readonly Section[]): string | undefined {
  const sections = all.filter(({ tasks }) => tasks.length > 0);
  if (sections.length === 0) return undefined;
  const folder = join(stateFolder(), 'answers');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, `${shortHash(all.map(({ id }) => id).join())}.html`);
  replaceFile(file, answersPage(sections));
  return file;
}
