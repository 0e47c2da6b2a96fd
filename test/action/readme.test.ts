import { expect, test } from 'vitest';
import { proposeReadme } from '../../src/app/readme/index.js';
import { aReport, filesOf } from '../support/builders.js';
import { readFiles } from '../support/folders.js';
import { aGitHub } from '../support/github.js';

const MARKED = '\ufeff# 技能\r\n<!-- skill-compat:start -->\r\nold\r\n<!-- skill-compat:end -->\r\nThe end';
const propose = (github, root = github.checkout()) =>
  proposeReadme({ github: github.connect(), root, file: 'README.md' });

test('one pull request adds the table, follows the reports, and is the last once merged', async () => {
  const github = await aGitHub(filesOf(aReport()));
  expect(await github.run('readme', {})).toMatchObject({ status: 0, outputs: { 'pull-request': '1' } });
  github.push('maintainer', 'main', [
    filesOf(aReport({ id: 'another-report', skill: { source: 'example-org/skills', name: 'pdf' } })),
  ]);
  expect(await propose(github)).toMatchObject({ status: 'open', number: 1 });
  await github.merge(1);
  expect(readFiles(github.checkout())['README.md']).toMatch(
    /^# Registry\n\n## Compatibility\n[\s\S]*pdf[\s\S]*release-notes/,
  );
  expect(await propose(github)).toEqual({ skipped: 'README.md is up to date.' });
});

test('only the text between the markers changes, and an edit made in the meantime is not undone', async () => {
  const github = await aGitHub({ ...filesOf(aReport()), 'README.md': MARKED });
  const behind = github.checkout();
  github.push('maintainer', 'main', [{ 'README.md': `${MARKED}!` }]);
  expect(await propose(github, behind)).toEqual({ skipped: expect.stringContaining('has changed') });
  await propose(github);
  await github.merge(1);
  const text = readFiles(github.checkout())['README.md'];
  expect(text).toContain('release-notes');
  expect(text.replace(/(start -->\r\n)[\s\S]*(?=<!--)/, '$1old\r\n')).toBe(`${MARKED}!`);
});

test('with no results it proposes nothing', async () => {
  const github = await aGitHub();
  expect([await propose(github), github.writes()]).toEqual([{ skipped: expect.any(String) }, []]);
});
