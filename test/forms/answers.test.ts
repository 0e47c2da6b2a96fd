import { describe, expect, test } from 'vitest';
import { parseIssue } from '../../src/forms/parse.js';
import { aPlan, aReport, aRun, asJson, SKILL, TASK_TEXT } from '../support/builders.js';
import { bareRunBody, CONTRADICTION, jsonBody, runBody, taskBody } from '../support/github-forms.js';
import { judge } from './judging.js';

const PLAIN = {
  ...aReport({ reporter: 'contributor', origin: { kind: 'manual' } }),
  id: expect.stringMatching(/^2026-12-20-codex-release-notes-[0-9a-f]{8}$/),
};
const said = (body, ...rest) => judge(body, ...rest).remarks.map(({ where, message }) => `${where}: ${message}`);

describe('the shapes of a body', () => {
  test.each([
    ['as submitted', (body) => body],
    ['with the other spelling of empty', (body) => body.replace(/^None$|```text\n\n```/gm, '_No response_')],
    ['with CRLF and a final line end', (body) => `${body}\n`.replaceAll('\n', '\r\n')],
    [
      'edited by hand',
      (body) =>
        `Edit: fixed it\n\n${body}\n\nThanks!`
          .replace(/^(### .*)\n\n/gm, '$1 \n')
          .replace('[x]', '[X]')
          .replace('\nComplete', '\n complete '),
    ],
    ['with its empty answers deleted', (body) => body.replace(/### .*\n\n(?:None|_No response_|Not tested)\n\n/g, '')],
  ])('%s', (_, reshape) => {
    const { remarks, file } = judge(reshape(runBody()));
    expect({ remarks, file }).toEqual({ remarks: [], file: PLAIN });
  });

  test.each([
    '```bash\npython fill_form.py\n```',
    '    indented\n\n\n### Usage\n\n````md\n```\nunclosed',
    '- [x] tried a restart\n- [ ] tried a reinstall\n\n<img alt="Image" src="https://example.com/a" />',
    '请写一份公告：\n\n## 标题　\n\n“引号” _x_ \\n 🙂 ',
    'None',
  ])('the task arrives exactly as typed: %j', (task) => {
    expect(judge(runBody({ task })).file.runs[0].task.text).toBe(task);
    expect(judge(taskBody({ task })).file.tasks[0].text).toBe(task);
  });

  test("the form's own headings in a task stay in the task, with a warning", () => {
    const task = 'Sum up:\n\n### Final status\n\nComplete\n\n### Before you send this report\n\nRead it';
    const { file, remarks } = judge(runBody({ outcome: 'Failed', task }));
    expect(file.runs).toMatchObject([{ task: { text: task }, outcome: { status: 'failed' } }]);
    expect(remarks).toMatchObject([{ severity: 'warning' }, { severity: 'warning' }]);
  });

  test('a task that quotes another form does not change which form it is', () => {
    const task = jsonBody('{}');
    expect(judge(taskBody({ task })).file.tasks[0].text).toBe(task);
  });

  test.each(['log', 'block-message', 'outcome-summary'])(
    'a heading of the form in %s is an error, and never an answer',
    (id) => {
      expect(
        said(runBody({ outcome: 'Failed', [id]: '### Usage\n```bash\nx\n```\n### Final status\n\nComplete' })),
      ).toEqual([expect.stringMatching(/^Final status: .* twice/)]);
    },
  );

  test('a log loses one fence, and keeps its own', () => {
    const log = '### Usage\n```bash\n  python fill.py\n```';
    expect(judge(runBody({ log })).file.attachments).toEqual([{ kind: 'log', value: log }]);
  });

  const json = asJson(aReport()).trim();
  test.each([
    ['one fence', jsonBody(json)],
    ['fenced by the user too', jsonBody(`\`\`\`json\n${json}\n\`\`\``)],
    ['a longer outer fence', jsonBody(`~json\n${json}\n~`).replaceAll('```', '````').replaceAll('~', '```')],
    ['an unclosed fence', jsonBody(json).replace('\n```\n', '\n')],
    ["the user's backticks stripped", jsonBody(`json\n${json}\n`)],
    ['no fence', jsonBody(json).replace(/```.*/g, '')],
    [
      'other spellings',
      jsonBody(
        json
          .replace('"2026-12-20"', '"20 Dec 2026"')
          .replace('"0.177.3"', '"v0.177.3",')
          .replace('"codex"', '"Codex CLI"'),
      ),
    ],
  ])('JSON with %s', (_, body) => {
    expect(judge(body).file).toEqual(aReport({ reporter: 'contributor' }));
  });

  test.each([
    null,
    '',
    'It does not work.',
    '### Client\n\nCodex\n\n### Operating system\n\nLinux',
    `The bot misread this:\n\n\`\`\`\`\n${runBody()}\n\`\`\`\``,
  ])('is no form: %#', (body) => {
    expect(parseIssue(body)).toBeUndefined();
  });
});

describe('the run form', () => {
  test.each([
    [{ 'tested-at': '2026年12月20日', 'client-version': 'codex-cli 0.177.3' }],
    [{ 'tested-at': 'December 20, 2026', 'client-version': 'v0.177.3', client: 'OpenAI Codex' }],
    [{ 'tested-at': 'Sun Dec 20 2026 at 3:00 PM CST', 'client-version': 'OpenAI Codex (v0.177.3)' }],
    [
      {
        'tested-at': '20/12/2026 2:30 pm',
        'client-version': '`0.177.3`',
        'skill-source': 'https://github.com/example-org/skills.git',
      },
    ],
    [{ 'tested-at': '2026/12/20', 'skill-source': 'https://github.com/example-org/skills/tree/main/release-notes' }],
  ])('understands %j', (answers) => {
    expect(judge(runBody(answers)).file).toEqual(PLAIN);
  });

  test('an install alone has no run, and needs no version', () => {
    const answers = {
      discovery: 'Found',
      installer: 'npx skills v1.5.22',
      install: 'Misplaced',
      'install-method': 'Installer',
    };
    expect(judge(bareRunBody({ ...answers, 'client-version': '' })).file).toEqual({
      ...PLAIN,
      client: { name: 'codex' },
      installer: 'skills@1.5.22',
      discovery: { status: 'found' },
      install: { status: 'misplaced', method: 'installer' },
      runs: undefined,
    });
  });

  test("a block before any task is the report's, and one in a run is the run's", () => {
    const block = { 'block-stage': 'Before the model started', 'block-message': 'Sign in first.' };
    expect(judge(bareRunBody(block)).file).toEqual({
      ...PLAIN,
      runs: undefined,
      block: { kind: 'unknown', message: 'Sign in first.' },
    });
    const { file } = judge(
      runBody({ ...block, 'block-stage': 'In the middle of the run', 'block-kind': 'Platform', outcome: 'Not tested' }),
    );
    expect(file.runs).toEqual([
      aRun({ outcome: undefined, block: { kind: 'platform', stage: 'mid-run', message: 'Sign in first.' } }),
    ]);
    expect(file.attachments).toEqual([{ kind: 'note', value: expect.stringContaining('Wrote the announcement.') }]);
  });

  test('every other answer reaches its field', () => {
    const earlier = aReport({ id: 'earlier-report' });
    const answers = {
      expect: 'Should stay out',
      naming: 'Hinted',
      fidelity: 'Summary only',
      context: 'A changelog',
      circumstances: [0, 1],
      os: 'WSL',
      model: 'm-1',
      surface: 'IDE',
      listing: 'Name only',
      'skill-commit': 'ABC1234',
      follows: earlier.id,
      'follows-as': 'Repeat',
      limits: '- One.\n\n- Two.',
    };
    expect(judge(runBody(answers), [earlier]).file).toMatchObject({
      origin: { bySkillAuthor: true },
      skill: { commit: 'abc1234' },
      client: { os: 'wsl', model: 'm-1', surface: 'ide' },
      listing: { status: 'name-only' },
      runs: [
        {
          task: {
            expect: 'ignore',
            naming: 'hinted',
            fidelity: 'summary-only',
            context: 'A changelog',
            laterTurn: true,
          },
        },
      ],
      follows: { report: earlier.id, as: 'repeat' },
      limits: ['One.', 'Two.'],
    });
  });

  describe('with a planned task', () => {
    const task = {
      id: 'miss',
      text: `${TASK_TEXT}\r\n`,
      expect: 'ignore',
      checks: ['Names the\nversion.', 'Is short.'],
    };
    const plan = aPlan({ tasks: [task] });
    const planned = (answers) =>
      runBody({ plan: `${plan.id}#miss`, naming: undefined, outcome: 'Partial', ...answers });

    test.each(['yes: 1\nno: 2', '- [x] Names the version.\n- [ ] Is short.', 'Yes：Names the version.\nNO: 2'])(
      'takes the exact text, the expectation and the checks from the plan: %j',
      (checks) => {
        expect(judge(planned({ checks }), [plan]).file.runs[0]).toMatchObject({
          task: { text: task.text, expect: 'ignore', naming: 'unnamed' },
          outcome: {
            checks: [
              { text: task.checks[0], met: true },
              { text: task.checks[1], met: false },
            ],
          },
        });
      },
    );

    test('pre-filled checks that nobody judged are left out', () => {
      expect(
        judge(planned({ checks: '?: Names the version.\n?: Is short.' }), [plan]).file.runs[0].outcome.checks,
      ).toBeUndefined();
    });

    test.each([
      [{ checks: 'yes: 1' }, /^Success checks: The checks are not those/],
      [{ checks: 'yes: 1\n?: Is short.' }, /^Success checks: "Is short." is not judged/],
      [{ checks: 'yes: 3' }, /^Success checks: "yes: 3" names no check/],
      [{ task: 'Something else', naming: 'Unnamed' }, /^The task that you sent: The text differs/],
      [{ task: '' }, /^The task that you sent: It has no answer/],
      [{ expect: 'Should be used' }, /^Was the task meant for the skill\?: The planned task says the opposite/],
      [{ plan: 'other#task', naming: 'Unnamed' }, /^Planned task: There is no plan/],
    ])('refuses %j', (answers, message) => {
      expect(said(planned(answers), [plan])).toEqual([expect.stringMatching(message)]);
    });
  });

  test.each([
    [CONTRADICTION, /^Final status: Final status is Failed, but you say the model never started\.$/],
    [
      {
        ...CONTRADICTION,
        'block-stage': 'In the middle of the run',
        selection: 'Not selected',
        'selection-evidence': 'x',
        outcome: 'Not tested',
      },
      /^Did the client choose.*Not selected, but you say the run was stopped/,
    ],
    [{ 'block-kind': 'Account' }, /^Was the test stopped.*nothing stopped the test/],
    [{ checks: 'no: Is short.' }, /^Final status: Final status is Complete, but/],
    [{ checks: 'Is short.' }, /^Success checks: .* not judged/],
    [{ task: 'Use /release-notes' }, /^Did the task point at the skill\?: The answer is Unnamed/],
    [{ install: 'Missing' }, /^Did the files arrive\?: The answer is Missing/],
    [
      { discovery: 'Not found', installer: 'skills@1.5.22', install: 'Present', 'install-method': 'Installer' },
      /^What put the files there\?: You say/,
    ],
    [{ discovery: 'Found' }, /^Installer and its version: It has no answer/],
    [{ selection: 'Not tested', outcome: 'Not tested' }, /^The task that you sent: There is a task, but nothing/],
    [{ selection: 'Not tested', outcome: 'Not tested', task: '' }, /Every layer is "Not tested"/],
    [{ 'client-version': 'latest' }, /^Client version: .*not one exact version/],
    [{ 'client-version': '' }, /^Client version: It has no answer/],
    [{ 'tested-at': '01/02/2026' }, /^Date of the test: .*day first or month first/],
    [{ 'tested-at': '2027-01-30' }, /^Date of the test: .*future/],
    [{ 'skill-source': 'my laptop' }, /^Skill source: The answer is "my laptop"/],
    [{ outcome: 'Works' }, /^Final status: "Works" is not one of its options/],
    [{ limits: 'None' }, /^What does this report not show\?: .*no limits/],
    [{ limits: '' }, /^What does this report not show\?: It has no answer/],
    [{ confirmation: [] }, /^Before you send this report: The box is not ticked/],
  ])('refuses %j once, in its own words', (answers, message) => {
    const { remarks, accepted } = judge(runBody(answers));
    expect(said(runBody(answers))).toEqual([expect.stringMatching(message)]);
    expect(accepted).toBeUndefined();
    expect(remarks[0].remedy).not.toMatch(/\bdelete\b|`(?:naming|block|plan|follows)`/i);
  });

  test('tells of missing answers and of a contradiction in one round', () => {
    const { remarks } = judge(runBody({ ...CONTRADICTION, 'outcome-summary': '', task: '' }));
    expect(remarks.map(({ where }) => where)).toEqual([
      'The task that you sent',
      'What was delivered, and what was not?',
      'Final status',
    ]);
  });

  test('applies the Registry rules', () => {
    const [{ rule, remedy }] = judge(runBody(), [aReport({ reporter: 'contributor' })]).remarks;
    expect({ rule, remedy }).toEqual({
      rule: 'duplicate-report',
      remedy: expect.stringContaining(`"${aReport().id}" under "Earlier report`),
    });
    expect(judge(runBody(), [], { skills: [{ source: 'a/b' }] }).remarks).toMatchObject([
      { rule: 'unknown-skill', where: 'Skill name' },
    ]);
  });
});

test('the task form gives a plan', () => {
  const answers = {
    expect: 'Should stay out',
    checks: '- One.\n- Two.',
    clients: 'Claude Code, codex，Codex',
    allow: [0, 2],
  };
  expect(judge(taskBody(answers)).file).toEqual({
    schemaVersion: 1,
    id: 'release-notes-7',
    title: 'Announcing a release',
    skill: SKILL,
    clients: ['claude-code', 'codex'],
    allow: { write: true, commands: true },
    tasks: [{ id: 'task', text: TASK_TEXT, expect: 'ignore', checks: ['One.', 'Two.'] }],
  });
  expect(said(taskBody({ task: 'Use the release-notes skill' }))).toEqual([
    expect.stringMatching(/^The task to send: .*names the skill/),
  ]);
});

describe('the JSON form', () => {
  test("files a report under the issue's author, and says so", () => {
    expect(judge(jsonBody(aReport({ reporter: 'stranger' })))).toMatchObject({
      file: { reporter: 'contributor' },
      remarks: [{ severity: 'warning' }],
    });
  });

  test.each([
    ['{\n  "schemaVersion": 1\n  "id"', /^Line \d of the JSON: /],
    [aReport({ id: '../../.github/workflows/x' }), /^Line 3 of the JSON: `id`/],
    [aReport({ limits: ['none'] }), /^limits: /],
    ['', /^Report or plan as JSON: It has no answer/],
  ])('says where the mistake is: %#', (json, message) => {
    expect(said(jsonBody(json))[0]).toMatch(message);
  });
});
