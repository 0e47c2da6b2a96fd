import { squash } from '../../format/spelling.js';
import type { Document } from './linked-files.js';
import type { AdviceRule } from './rule.js';

/** For people, package managers, test tools or a client: the model needs no link to these. */
const NOT_FOR_THE_MODEL = [
  /(?:^|\/)(?:licen[cs]e|copying|notice|third[_-]party|readme|changelog|contributing|authors|security|code_of_conduct)[^/]*$/i,
  /(?:^|\/)(?:__init__\.py|requirements[^/]*\.txt|pyproject\.toml|package(?:-lock)?\.json|tsconfig\.json|[^/]*\.lock)$/,
  /(?:^|\/)(?:\.|tests?\/|evals\/)|^agents\/openai\.yaml$/,
];

export const unlinkedFile: AdviceRule = {
  id: 'unlinked-file',
  weight: 5,
  check: ({ contents }) =>
    contents.paths
      .filter((path) => path !== contents.entry && !NOT_FOR_THE_MODEL.some((pattern) => pattern.test(path)))
      .filter((path) => !contents.isMentioned(path))
      .map((file) => ({ code: 'unlinked-file', file })),
};

/** A template is copied into the result whole, not consulted, and so is a file such as DESIGN.md that a project keeps. */
const NOT_A_REFERENCE = /(?:^|\/)assets\/|template|模板|(?:^|\/)(?:licen[cs]e|changelog)[^/]*$/i;
const isReference = (path: string) =>
  !NOT_A_REFERENCE.test(path) && !/(?:^|\/)(?:DESIGN|AGENTS|CLAUDE)\.md$/.test(path);

export const nestedReference: AdviceRule = {
  id: 'nested-reference',
  weight: 5,
  check: ({ contents, thresholds }) =>
    [...contents.chains]
      .filter(([path, chain]) => isReference(path) && chain.length - 1 > thresholds.referenceDepth)
      .map(([file, chain]) => ({ code: 'nested-reference', file, chain })),
};

export const noContents: AdviceRule = {
  id: 'no-contents',
  weight: 5,
  check: ({ contents, thresholds }) =>
    contents.documents
      .filter(
        ({ path, lines }) => path !== contents.entry && isReference(path) && lines.length > thresholds.referenceLines,
      )
      .filter((document) => !hasContents(document))
      .map(({ path, lines }) => ({ code: 'no-contents', file: path, line: 1, lines: lines.length })),
};

const TOP_LINES = 50;
const CONTENTS_TITLE = /^[^\p{L}]*(?:(?:table of )?contents|toc|目[录錄次])[*:：\s]*$/iu;
const CHINESE_NUMBER = /^\s*[一二三四五六七八九十]+、/;

/** Told by its form, so in any language: near the top, links into the page or lines that repeat later headings. */
function hasContents({ lines }: Document): boolean {
  const prose = lines.filter(({ isCode }) => !isCode).map(({ text, number }) => ({ text: text.slice(0, 500), number }));
  const wording = (text: string) => squash(text.replace(/^[#\s\d.)、*+|-]+|[*`]/g, '').replace(CHINESE_NUMBER, ''));
  const headings = prose
    .filter(({ text }) => /^#{2,4} /.test(text))
    .map(({ text }) => wording(text))
    .filter(Boolean)
    .slice(0, 500);
  const top = prose.filter(({ number }) => number <= TOP_LINES).map(({ text }) => text);
  const anchors = top.join('\n').split('](#').length - 1;
  const entries = top.filter((text) => /^\s*(?:[-*+|]|\d+[.)、])/.test(text) || CHINESE_NUMBER.test(text)).map(wording);
  const listed = new Set(headings.filter((heading) => entries.some((entry) => entry.startsWith(heading)))).size;
  const enough = Math.max(1, Math.min(3, headings.length - 1));
  return anchors >= Math.min(2, enough) || listed >= enough || top.some((text) => CONTENTS_TITLE.test(text));
}
