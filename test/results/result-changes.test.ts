import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { resultChangesAsMarkdown } from '../../src/render/result-changes.js';
import { aPlan, SKILL } from '../support/builders.js';
import { passing, report, run, times } from './support.js';

const registry = (reports, plans = []) => ({ config: {}, reports, plans });
const changes = (before, after, budget = 60_000) => resultChangesAsMarkdown(before, after, budget);

test('nothing is said when nothing changes', () => {
  const reports = [report(), passing()];
  expect(changes(registry(reports, [aPlan()]), registry([...reports].reverse(), [aPlan()]))).toBe('');
});

test('the counts, the verdict and the queue entry that change are shown, and no others', () => {
  const [plans, kept] = [[aPlan()], [report(), report({ version: '0.5.0' })]];
  const added = report({ runs: times(2, () => run('not-selected', null, { plan: 'release-notes-basics#announce' })) });
  const rows = changes(registry(kept, plans), registry([...kept, added], plans))
    .split('\n')
    .filter((line) => line.startsWith('| `'));
  expect(rows).toEqual([
    '| `release-notes` from `example-org/skills` | `codex 1.0.0` | selected in 1 of 1 run; verdict: Not decided | selected in 1 of 3 runs, not selected in 2; verdict: Fails at selection |',
    '| `release-notes-basics#announce` | `codex` | planned | reported |',
  ]);
});

test('a withdrawal takes a result away', () => {
  const one = report();
  expect(changes(registry([one]), registry([{ ...one, withdrawn: { reason: 'A slip.' } }]))).toMatch(
    /\| no result \|$/,
  );
});

test("a skill's name stays text", () => {
  const hostile = report({ skill: { ...SKILL, name: '` | <img src=x> [a](https://example.com) @someone' } });
  const html = new MarkdownIt({ html: true, linkify: true }).render(changes(registry([]), registry([hostile])));
  expect(html).not.toMatch(/<img|<a |@someone/);
  expect(html.match(/<td>/g)).toHaveLength(4);
});

test.each([0, 20, 100, 700, 3000])('a budget of %i bytes is kept, and what is left out is counted', (budget) => {
  const many = Array.from({ length: 40 }, (_, index) => report({ skill: { ...SKILL, name: `技能-${index}` } }));
  const text = changes(registry([]), registry(many), budget);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
  const shown = text.match(/技能/g)?.length ?? 0;
  if (budget >= 100) expect(text).toContain(`${40 - shown} more changes did not fit`);
});
