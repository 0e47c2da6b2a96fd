import { expect, test } from 'vitest';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { aFolder } from '../support/folders.js';
import { JUDGED_SKILLS, skillJudge } from '../support/skill-judge.js';

const doctor = (model, ...args) =>
  aUser(undefined, model).cli(aFolder(JUDGED_SKILLS), ['doctor', ...args, '--judge-client', CLIENT], {
    ANTHROPIC_API_KEY: 'a-test-key',
  });

test('each finding quotes its line, an invented quote is discarded, and the score stays', async () => {
  const { status, stdout, output } = await doctor(skillJudge, 'skills', '--judge-model', 'a-judge');
  expect(status, output).toBe(0);
  expect(stdout).toMatch(/padded {2}100\/100[\s\S]*Judged by a-judge\. Discarded 1 finding/);
  expect(stdout).toMatch(/note no-effect\n +SKILL\.md:7 .*It fits the pattern\.\n +> Always do your best\./);
  expect(stdout).not.toContain('for ever');
});

test('with --calibrate, only a criterion on which the judge proved reliable takes points', async () => {
  const { calibration, skills } = JSON.parse(
    (await doctor(skillJudge, 'skills', '--calibrate', '--format=json')).stdout,
  );
  expect(calibration.criteria).toMatchObject({
    'no-effect': { precision: 1, recall: 5 / 6, countsTowardsScore: true },
    stale: { precision: 3 / 5, recall: 3 / 5, countsTowardsScore: false },
  });
  expect(skills).toMatchObject([
    {
      score: 95,
      findings: [
        { severity: 'advice', quote: 'Always do your best.' },
        { severity: 'note', line: 8 },
      ],
    },
    { score: 100, findings: [] },
  ]);
});

test.each([
  ['a block', () => ({ error: 'Credit balance is too low' }), 'says nothing of the skills'],
  ['a reply that cannot be read', () => ({ text: 'All is well.' }), 'no list of findings'],
])('%s is no clean result', async (_, model, words) => {
  const { status, output } = await doctor(model, 'skills');
  expect([status, output]).toEqual([2, expect.stringContaining(words)]);
  expect(output).toMatch(/padded {2}100\/100[\s\S]*Not judged/);
});

test.each([
  [['--calibrate'], 'Name one with --judge-client'],
  [['skills', '--judge-model', 'a-judge'], 'Add --judge-client'],
  [[], "Give a skill's folder"],
])('%j is refused with the remedy', async (args, words) => {
  const result = await aUser().cli(aFolder(JUDGED_SKILLS), ['doctor', ...args]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
