import { expect, test } from 'vitest';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { skillFile } from '../harness/support.js';
import { aToken } from '../support/builders.js';
import { aRepository } from '../support/git.js';
import { runAction } from '../support/runner.js';

const skill = (name, description = `Does what ${name} does.`, more = '') => ({
  [`skills/${name}/SKILL.md`]: skillFile(name, description, more),
});
const BASE = { ...skill('notes'), ...skill('tables') };

/** Checks a pull request that makes these changes. `before` runs git first, to move or delete. */
async function check(changes, { base = BASE, before = undefined, inputs = {}, user = aUser() } = {}) {
  const { root, git, commit } = aRepository(base);
  const event = { pull_request: { base: { ref: 'main', sha: git('rev-parse', 'HEAD') }, head: {} } };
  if (before) git(...before);
  commit(changes);
  const options = { eventName: 'pull_request', event, env: user.env };
  const result = await runAction(root, {
    ...options,
    inputs: { command: 'check', client: CLIENT, token: '', ...inputs },
  });
  expect(git('status', '--porcelain')).toBe('');
  const annotations = result.commands.filter(({ name }) => name !== 'notice');
  return { ...result, annotations, said: annotations.map(({ name, title, file }) => `${name} ${title} ${file}`) };
}

test('a change that leaves the skills alone starts no client, though one of them is broken', async () => {
  const user = aUser();
  const result = await check({ 'README.md': 'New' }, { user, base: { ...BASE, 'skills/old/SKILL.md': 'Broken' } });
  expect(result).toMatchObject({ status: 0, said: [], summary: expect.stringContaining('no client was started') });
  expect(user.starts()).toEqual([]);
});

test('broken front matter fails, by doctor and by the probe, and the summary says what each client would do', async () => {
  const result = await check(
    { 'skills/notes/SKILL.md': 'No front matter.\n' },
    { inputs: { client: `${CLIENT}, cursor` } },
  );
  expect(result).toMatchObject({ status: 1, outputs: { valid: 'false', errors: '2' } });
  expect(result.said).toEqual([
    'error no-frontmatter skills/notes/SKILL.md',
    'error no-longer-listed skills/notes/SKILL.md',
  ]);
  expect(result.summary).toContain('| Claude Code 9.0.0 | `notes` | Listed in full | Not found');
  expect(result.summary).toContain('| Cursor | `notes` | Installed | Not found');
});

test('a skill that a client stops listing fails, though doctor knows no reason', async () => {
  // The stand-in for the installer puts a skill of this name where the client does not look.
  const result = await check(skill('misplaced'), { before: ['rm', '-r', 'skills/tables'] });
  expect(result).toMatchObject({ status: 0, said: ['warning not-listed-in-full skills/misplaced/SKILL.md'] });
  const renamed = await check({ 'skills/tables/SKILL.md': skillFile('missing') }, { inputs: { 'fail-on': 'error' } });
  expect(renamed).toMatchObject({
    status: 1,
    said: ['error no-longer-listed skills/tables/SKILL.md', 'warning name-mismatch skills/tables/SKILL.md'],
  });
});

test('a new skill that crowds out a sibling is told so', async () => {
  const result = await check(skill('charts'), { inputs: { model: 'claude-code=two-descriptions, codex=other' } });
  expect(result).toMatchObject({ status: 0, said: ['warning crowds-out skills/charts/SKILL.md'] });
  expect(result.annotations[0].message).toContain('in Claude Code 9.0.0 with two-descriptions, "tables"');
  expect(result.summary).toContain('| `tables` | Listed in full | Name only (crowded out) |');
  expect(result.summary).toContain('| `charts` | – | Listed in full |');
});

test('a new skill is not warned of what the client does to every skill', async () => {
  const result = await check(skill('charts'), { inputs: { model: 'no-descriptions' } });
  expect(result).toMatchObject({ status: 0, said: [] });
  expect(result.summary).toContain('| `charts` | – | Name only (like every skill) |');
});

test('a load defect that the base has too fails nothing, a new one does, and no secret is shown', async () => {
  const base = skill('notes', 'Writes notes.', 'colour: red\n');
  const edited = await check(skill('notes', 'Writes short notes.', 'colour: red\n'), { base });
  expect(edited).toMatchObject({ status: 0, said: [], summary: expect.stringContaining('| No change |') });
  const worse = await check(skill('notes', 'Writes notes.', `${aToken()}: red\n`));
  expect(worse).toMatchObject({ status: 1, said: ['error unknown-field skills/notes/SKILL.md'] });
  expect(worse.log + worse.summary).not.toContain(aToken());
});

test('a skill may be moved or removed, but not lose only its SKILL.md', async () => {
  const base = { ...BASE, 'skills/tables/styles.md': '' };
  const nested = { ...base, 'skills/office/letters/SKILL.md': skillFile('letters') };
  const moved = await check({}, { base: nested, before: ['mv', 'skills/tables', 'skills/office/'] });
  expect(moved.said).toEqual(['warning too-deep skills/office/tables/SKILL.md']);
  expect(moved).toMatchObject({ status: 0, summary: expect.stringContaining('Skills: edited `tables`.') });
  expect(await check({}, { base, before: ['mv', 'skills/tables/SKILL.md', 'skills/tables/README.md'] })).toMatchObject({
    status: 1,
    said: ['error no-longer-listed skills/tables/SKILL.md'],
  });
});

test("the first skill, at the repository's top, is checked", async () => {
  const base = { 'skill-compat.yml': 'repository: example-org/notes\n' };
  expect(await check({ 'SKILL.md': skillFile('notes') }, { base })).toMatchObject({
    status: 0,
    summary: expect.stringContaining('| `notes` | – | Listed in full |'),
  });
});

test('a client that cannot start is no failure of the skill, unless no client could', async () => {
  const change = skill('notes', 'Writes notes.');
  const withOther = await check(change, { user: aUser('crash'), inputs: { client: `${CLIENT} cursor` } });
  expect(withOther).toMatchObject({
    status: 0,
    summary: expect.stringMatching(/Not probed\s+- Claude Code 9.0.0 was blocked/),
  });
  expect(await check(change, { user: aUser('crash') })).toMatchObject({ status: 2, outputs: { errors: '0' } });
});

test.each([
  [{ folder: 'skils' }, 'has no folder "skils"'],
  [{ 'fail-on': 'never' }, 'must be one of: warning, error'],
  [{ model: 'claud=x' }, 'Write CLIENT=VALUE'],
])('%j is refused', async (inputs, message) => {
  expect(await check(skill('charts'), { inputs })).toMatchObject({ status: 2, log: expect.stringContaining(message) });
});
