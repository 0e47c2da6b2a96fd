import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { readConfig } from '../src/format/read-config.js';
import { fileFromText } from '../src/format/source-file.js';
import { filesOf } from './support/builders.js';
import { findingsIn } from './support/findings.js';
import { PROJECT } from './support/folders.js';

const pagesIn = (folder) =>
  readdirSync(join(PROJECT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(PROJECT, folder, name));
const tokensOf = (page) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const tokens = tokensOf(page);
  const headings = tokens.filter((_token, index) => tokens[index - 1]?.type === 'heading_open');
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every link between the pages leads somewhere', () => {
  const dead = [...pagesIn('.'), ...pagesIn('docs')].flatMap((page) => {
    const links = tokensOf(page)
      .flatMap((token) => token.children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
    return links.filter((link) => {
      if (link.startsWith('https://')) return false;
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
  });
  expect(dead).toEqual([]);
});

test('the examples of the formats are valid', () => {
  const blocks = tokensOf(join(PROJECT, 'docs/format.md')).filter(({ info }) => info === 'json' || info === 'yaml');
  const stored = blocks.filter(({ info }) => info === 'json').map(({ content }) => JSON.parse(content));
  const { problems, config } = readConfig(fileFromText('skill-compat.yml', blocks.at(-1).content));
  expect([stored.length, config.title, problems]).toEqual([2, 'Our skills', []]);
  expect(findingsIn(filesOf(...stored), config)).toEqual([]);
});
