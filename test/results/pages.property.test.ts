import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { queueAsCsv, resultsAsCsv } from '../../src/render/csv.js';
import { queryJson, queueJson } from '../../src/render/json.js';
import { pageAsMarkdown } from '../../src/render/page.js';
import { pageAsText } from '../../src/render/page-terminal.js';
import { queryPage, readmePage } from '../../src/render/query-page.js';
import { queuePage } from '../../src/render/queue-page.js';
import { reportPage } from '../../src/render/report-page.js';
import { noPaint } from '../../src/render/terminal.js';
import { select } from '../../src/results/select.js';
import { aPlan } from '../support/builders.js';
import { reportLists } from './arbitraries.js';
import { derived, FUZZ } from './support.js';

const PIECES = [
  '\x1b[2J',
  '\x9b',
  '\u202e',
  '\r',
  '\n',
  '\t',
  '`',
  '```',
  '|',
  '\\',
  '<img src=x>',
  '[a](https://example.com)',
  '![',
  '# ',
  '=1+1',
  ' @a',
  '-',
  ';',
  '"',
  '中文',
  '_x_',
  'https://example.com',
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));

const registries = fc.tuple(text, text).chain(([a, b]) =>
  reportLists(text, fc.constantFrom(a, b)).map((reports) => {
    const plan = aPlan({ title: a, skill: reports[0].skill, tasks: [{ id: 'announce', text: b, checks: [a] }] });
    return derived(reports, { plans: [plan] });
  }),
);

function pagesOf(all) {
  const [{ skill, reports, history }] = all.skills;
  const filters = [{}, { skill: skill.name }, { differences: true }, { regressions: true }, { stale: true }];
  return [
    ...filters.flatMap((filter) => queryPage(select(all, filter), filter, skill.name)),
    ...readmePage(select(all, {})),
    ...queuePage(all),
    ...reportPage(reports[0], history),
  ];
}

const markdown = new MarkdownIt({ html: true, linkify: true });

test("a report's text stays text in the terminal, in Markdown and in CSV", () => {
  fc.assert(
    fc.property(registries, (all) => {
      const page = pagesOf(all);
      const sheets = [resultsAsCsv(queryJson(all.results)), queueAsCsv(queueJson(all))];
      for (const output of [
        pageAsText(page, { columns: 80, paint: noPaint, widthOf: stringWidth }),
        pageAsMarkdown(page),
        ...sheets,
      ])
        expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);

      const html = markdown.render(pageAsMarkdown(page));
      expect(html).not.toMatch(/<(?:a|img|em|h1|hr|blockquote|ol)\b/);
      expect(html.match(/<pre>/g)).toHaveLength(page.filter((block) => block.kind === 'verbatim').length);
      expect(sheets.flatMap((sheet) => parse(sheet).flat()).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }),
    FUZZ,
  );
});
