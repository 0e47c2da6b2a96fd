import { expect } from 'vitest';
import { aReport, asJson, aToken, filesOf } from '../support/builders.js';
import { aQueue } from '../support/chinese-ai-tools.js';

const reports = (more) =>
  filesOf(...['a', 'b', 'c'].map((name) => aReport({ id: `2026-12-20-${name}`, reporter: `tester-${name}`, ...more })));

/** Each command that writes, with a registry in which it writes several files. */
export const JOBS = [
  { name: 'scrub --write', args: ['scrub', '--write'], files: reports({ limits: [`I used ${aToken()}`] }) },
  { name: 'validate --fix', args: ['validate', '--fix'], files: reports({ testedAt: '2026/12/20' }) },
  {
    name: 'import',
    args: ['import', 'queue.json', '--source', 'example-org/skills'],
    files: { ...reports({}), 'queue.json': asJson(aQueue('一。', '二。', '三。')) },
  },
  { name: 'site', args: ['site', '--out', '网站 out'], files: reports({}) },
];

const isTemporary = (path) => /\.tmp(?:\/|$)/.test(path);

/** Every file of the user's is still there, and each file is either all old or all new. */
export function expectNothingHalfDone(now, before, finished) {
  const kept = Object.entries(now).filter(([path]) => !isTemporary(path));
  expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(before)));
  expect(kept.filter(([path, text]) => text !== before[path] && text !== finished[path]).map(([path]) => path)).toEqual(
    [],
  );
}
