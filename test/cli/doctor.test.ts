import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestFolder } from '../../src/skill/index.js';
import { BROKEN_SKILLS, skillText, writeBrokenSkills } from '../support/broken-skills.js';
import { aToken } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const NOTES = { 'notes/SKILL.md': skillText(['name: notes', 'description: Writes notes.']) };

test('a sound skill gets its digest and full marks, and nothing is written', () => {
  const root = aFolder(NOTES);
  const { status, stdout } = cli(root, ['doctor', 'notes']);
  expect(status).toBe(0);
  expect(stdout).toContain(digestFolder(join(root, 'notes')));
  expect(stdout).toMatch(/100\/100[\s\S]*not compatibility evidence/);
  expect(readFiles(root)).toEqual(NOTES);
});

test('a folder of skills exits 1, and names who drops which at what version', () => {
  const root = aFolder();
  writeBrokenSkills(join(root, 'skills'));
  const { status, skills } = cliJson(root, ['doctor', 'skills']);
  const withError = skills.filter(({ findings }) => findings.some(({ severity }) => severity === 'error'));
  const dropped = BROKEN_SKILLS.filter(({ droppedBy }) => droppedBy.length > 0);
  expect(status).toBe(1);
  expect(withError.map(({ folder }) => folder).sort()).toEqual(dropped.map(({ folder }) => `skills/${folder}`).sort());
  expect(cli(root, ['doctor', 'skills/bom']).stdout).toContain('Seen dropped by: skills 1.5.22 and Codex 0.177.3');
});

test('a set that is too large for a budget gets a warning, which changes no score and no exit code', () => {
  const skill = (name) => skillText([`name: ${name}`, `description: ${`${name} `.repeat(150)}`]);
  const names = ['limes', 'plums', 'pears'];
  const root = aFolder(Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skill(name)])));
  const { status, stdout } = cli(root, ['doctor', 'skills']);
  expect([status, stdout.match(/100\/100/g).length]).toEqual([0, 3]);
  expect(stdout).toMatch(
    /warning crowded-out: Claude Code [\d.]+ with claude-sonnet-4-5 has no room to list 2 of the 3/,
  );
  expect(cli(root, ['doctor', 'skills/plums']).stdout).toContain('would be shortened in Kimi Code');
});

test('the listing says where no description is sent, and whose name a skill collides with', () => {
  const skill = (name) => skillText([`name: ${name}`, 'description: Writes notes.']);
  const root = aFolder({ 'skills/notes/SKILL.md': skill('notes'), 'skills/simplify/SKILL.md': skill('simplify') });
  const { stdout } = cli(root, ['doctor', 'skills']);
  expect(stdout).toMatch(/Codex .*\n +No description is sent\./);
  expect(stdout).toContain("Names that collide: simplify (with a skill of the client's own).");
});

test('thresholds come from the configuration, and advice alone exits 0', () => {
  const root = aFolder({ ...NOTES, 'skill-compat.yml': 'doctor:\n  bodyLines: 2\n' });
  expect(cliJson(root, ['doctor', 'notes'])).toMatchObject({
    status: 0,
    skills: [{ score: 90, deductions: { 'long-body': 10 } }],
  });
});

test('a link that leaves the folder is an error, and there is no digest', () => {
  const root = aFolder({ ...NOTES, 'private/key': 'x' });
  symlinkSync(join(root, 'private'), join(root, 'notes/out'), 'junction');
  expect(cliJson(root, ['doctor', 'notes'])).toMatchObject({
    status: 1,
    skills: [{ digest: null, findings: [{ rule: 'refused-link' }] }],
  });
});

test('no skill is an error in the input, and no folder a reason not to run', () => {
  const root = aFolder({ 'empty/README.md': '' });
  expect(cli(root, ['doctor', 'empty'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no SKILL.md') });
  expect(cli(root, ['doctor', 'absent'])).toMatchObject({ status: 2, stderr: expect.stringContaining('not a folder') });
});

test.each(['text', 'json'])('as %s, it prints no secret and no control character of a skill', (format) => {
  const text = skillText([`name: "\\e[2J ${aToken()}"`, 'description: A.'], `[a](${aToken(2)}.md)`);
  const { output } = cli(aFolder({ 'notes/SKILL.md': text }), ['doctor', 'notes', '--format', format]);
  expect(output).toContain('missing-file');
  for (const unsafe of [aToken(), aToken(2), '\u001b']) expect(output).not.toContain(unsafe);
});
