import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeNew as write } from '../../src/app/new/index.js';
import { Cancelled, Refusal, readAnswer } from '../../src/app/questions.js';
import { Terminal } from '../../src/cli/terminal.js';
import { shortHash } from '../../src/format/layout.js';
import { carefulModel, SIGNED_IN } from '../harness/batteries.js';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { skillFile } from '../harness/support.js';
import { skillText } from '../support/broken-skills.js';
import { aPlan, aToken, filesOf, SKILL } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder, PROJECT, readFiles, writeFiles } from '../support/folders.js';

const LICENSE = join(PROJECT, 'LICENSE');
const PROMPTS = { example: 'Announce 2.0.', reworded: 'Draft a changelog.', indirect: '告诉客户有什么新功能' };
const battery = (overrides = {}) => [
  ...['new', 'battery', '--near-miss', 'Bump the version.', '--near-miss', 'Tidy my notes.'],
  ...Object.entries({ skill: SKILL.name, source: SKILL.source, ...PROMPTS, check: 'Names 2.0.', ...overrides })
    .filter(([, value]) => value !== undefined)
    .flatMap(([flag, value]) => [`--${flag}`, value]),
];
const stored = (root, folder) =>
  Object.entries(readFiles(root)).flatMap(([path, text]) => (path.startsWith(folder) ? [JSON.parse(text)] : []));

describe('with no terminal', () => {
  test('flags make a valid battery, once, and another wording makes another plan', () => {
    const root = aFolder();
    expect([cli(root, battery()).status, cli(root, battery()).status]).toEqual([0, 0]);
    const checks = ['Names 2.0.'];
    expect(stored(root, 'planned-tasks')).toMatchObject([
      {
        id: 'release-notes-battery',
        baseline: true,
        repeats: 3,
        tasks: [
          ...Object.entries(PROMPTS).map(([id, text]) => ({ id, text, checks })),
          { text: 'Bump the version.', expect: 'ignore' },
          { text: 'Tidy my notes.', expect: 'ignore' },
        ],
      },
    ]);
    expect(cli(root, battery({ example: 'Announce 3.0.', allow: 'write' })).stdout).toContain(
      'release-notes-battery-2.json',
    );
    expect(cliJson(root, ['validate'])).toMatchObject({ checked: 2, findings: [] });
  });

  test("the skill's folder gives its name, and shows the keywords in the indirect prompt", () => {
    const root = aFolder({ 'a/SKILL.md': skillText(['name: notes-writer', 'description: 向客户介绍版本']) });
    const { stdout, stderr } = cli(root, battery({ skill: undefined, folder: 'a' }));
    expect(stdout).toContain('notes-writer-battery.json');
    expect(stderr).toContain('shares words with the description: 客户.');
  });

  test('files and short checks make a battery that runs to a pass with no question', async () => {
    const root = aFolder({ 'skills/release-notes/SKILL.md': skillFile(), 'in/log.txt': 'feat: CSV export\n' });
    const prompts = Object.entries(PROMPTS).map(([id, text]) => [id, `${text} See changes.txt.`]);
    const checks = ['contains in notes.md: ## Features', 'not contains in notes.md: eslint', 'file-exists: notes.md'];
    const { stderr } = cli(root, [
      ...battery({ ...Object.fromEntries(prompts), file: 'changes.txt=in/log.txt', check: undefined, repeats: '1' }),
      ...checks.flatMap((check) => ['--check', check]),
    ]);
    expect(stderr).toContain('By machine:   notes.md does not contain "eslint".');
    const [plan] = stored(root, 'planned-tasks');
    expect(plan.tasks.map(({ files }) => files)).toEqual(Array(5).fill({ 'changes.txt': 'feat: CSV export\n' }));

    const suggested = /skill-compat (run .*)/.exec(stderr)[1].replace('<name>', CLIENT).split(' ');
    const run = await aUser(undefined, carefulModel).cli(root, [...suggested, '--require', 'pass'], SIGNED_IN);
    expect(run.status, run.output).toBe(0);
  });

  test("a file that is not text is pointed to, in the skill's folder only", () => {
    const sheet = 'PK\0\0';
    const root = aFolder({ 'a/SKILL.md': skillFile(), 'a/evals/sales.xlsx': sheet, 'other.xlsx': sheet });
    expect(cli(root, battery({ folder: 'a', file: 'other.xlsx' })).stderr).toContain("Put it into the skill's folder");
    cli(root, battery({ folder: 'a', file: 'a/evals/sales.xlsx' }));
    expect(stored(root, 'planned-tasks')[0].tasks[0].files).toEqual({
      'sales.xlsx': { path: 'evals/sales.xlsx', sha256: createHash('sha256').update(sheet).digest('hex') },
    });
  });

  test.each([
    [battery({ check: 'matches: (' }), 1, /--check number 1: .* a valid JavaScript regular expression/],
    [battery({ check: 'file-exists: ../x' }), 1, /outside the project/],
    [battery({ file: 'absent.txt' }), 1, /--file number 1: "absent.txt" is not a file/],
    [battery({ file: '.' }), 1, /is not a file/],
    [battery({ file: `../x=${LICENSE}` }), 1, /no path inside the project/],
    [battery({ file: `.claude/settings.json=${LICENSE}` }), 1, /could take its settings/],
    [[...battery({ file: `a=${LICENSE}` }), '--file', `a/b=${LICENSE}`], 1, /number 2: Another file/],
    [['new'], 2, /no terminal/],
    [battery({ indirect: undefined }), 2, /and:\n {2}--indirect: [^\n]*\n$/],
    [battery({ example: 'TODO' }), 1, /--example: That is a placeholder/],
    [battery({ example: '<your prompt>' }), 1, /placeholder/],
    [battery({ reworded: 'announce 2.0.' }), 1, /--reworded: The plan has that task already/],
    [battery({ indirect: 'Use /release-notes.' }), 1, /names the skill/],
    [battery({ repeats: '0' }), 1, /--repeats/],
    [['new', '--plan', 'absent#a'], 1, /no standing plan "absent"/],
  ])('command %# says what is wrong and writes nothing', (args, status, reason) => {
    const root = aFolder();
    expect(cli(root, args)).toMatchObject({ status, stderr: expect.stringMatching(reason) });
    expect(readFiles(root)).toEqual({});
  });
});

/** Answers by question id, takes the default where there is one, and cancels at any other question. */
function aPerson(answers) {
  const asked = {};
  return {
    asked,
    async text(question) {
      asked[question.id] = question;
      const answer = answers[question.id] ?? question.initial ?? '';
      if (answer instanceof Cancelled) throw answer;
      const value = readAnswer(question, answer);
      if (value instanceof Refusal) throw new Cancelled();
      return value;
    },
    async choose(question) {
      asked[question.id] = question;
      return answers[question.id] ?? question.initial ?? question.choices[0].value;
    },
  };
}

describe('in an interview', () => {
  const RUN = {
    client: 'codex',
    'client-version': 'codex-cli 0.177.3',
    method: 'manual',
    'run-1.evidence': 'It read SKILL.md.',
    'run-1.summary': 'Wrote it.',
  };
  const OWN = { ...RUN, skill: SKILL.name, source: SKILL.source, 'run-1.task.text': 'Announce 2.0.' };
  let state = '';
  let told = '';
  const writeNew = (root, kind, options, person) =>
    write(root, kind, options, { person, onProgress: (text) => (told += text) });

  beforeEach(() => {
    state = aFolder();
    told = '';
    vi.stubEnv('XDG_STATE_HOME', state);
    onTestFinished(() => void vi.unstubAllEnvs());
  });

  test('a planned task brings its text and checks, and its baseline is judged by the same', async () => {
    const plan = aPlan();
    const root = aFolder(filesOf(plan));
    const person = aPerson({
      ...RUN,
      'run-1.next': 'baseline',
      [`run-2.met-${shortHash('Mentions export.')}`]: 'no',
      'run-2.summary': 'No export.',
    });
    await writeNew(root, undefined, { plan: `${plan.id}#announce` }, person);
    const task = { text: plan.tasks[0].text, plan: `${plan.id}#announce`, naming: 'unnamed' };
    expect(stored(root, 'compat')).toMatchObject([
      {
        skill: SKILL,
        client: { name: 'codex', version: '0.177.3' },
        install: { status: 'present', extraSetup: [] },
        runs: [
          { task, selection: { status: 'selected' }, outcome: { status: 'complete' } },
          { task, baseline: true, outcome: { status: 'partial', checks: [{ met: true }, { met: false }] } },
        ],
      },
    ]);
    expect(readFiles(state)).toEqual({});
  });

  test('a battery and one report of it hold all but the pairs that a pass needs', async () => {
    const root = aFolder();
    cli(root, battery());
    const answers = { ...RUN, 'run-1.next': 'baseline', [`run-2.met-${shortHash('Names 2.0.')}`]: 'no' };
    for (const run of [2, 3, 4, 5, 6]) {
      answers[`run-${run}.selection`] = run < 5 ? 'selected' : 'not-selected';
      answers[`run-${run}.evidence`] = 'The list of tool calls.';
      answers[`run-${run}.summary`] = 'Answered.';
      answers[`run-${run}.next`] = run < 6 ? 'other' : 'done';
    }
    await writeNew(root, 'report', { plan: 'release-notes-battery' }, aPerson(answers));
    expect(cliJson(root, ['query']).results[0].verdict.missing).toEqual([expect.stringMatching(/^2 more pairs/)]);
  });

  test('a retest is linked, and only in the ways that its tasks allow', async () => {
    const root = aFolder();
    const first = aPerson({ ...OWN, 'run-1.selection': 'not-selected' });
    await writeNew(root, 'report', {}, first);
    expect(first.asked.follows).toBeUndefined();

    const [{ id }] = stored(root, 'compat');
    const second = aPerson({ ...OWN, follows: id, 'follows.as': 'after-fix' });
    await writeNew(root, 'report', {}, second);
    expect(second.asked['follows.as'].choices.map(({ value }) => value)).toEqual(['repeat', 'after-fix']);
    expect(stored(root, 'compat').flatMap(({ follows }) => follows ?? [])).toEqual([{ report: id, as: 'after-fix' }]);
    expect(cliJson(root, ['query']).results[0].verdict.status).toBe('in-queue');
  });

  test('a failure that reads like a usage limit becomes a block', async () => {
    const root = aFolder();
    await writeNew(
      root,
      'report',
      {},
      aPerson({ ...OWN, 'run-1.outcome': 'failed', 'run-1.summary': 'Hit the usage limit.', 'run-1.stage': 'mid-run' }),
    );
    const [run] = stored(root, 'compat')[0].runs;
    expect([run.block, run.selection.status, run.outcome]).toEqual([
      { kind: 'account', stage: 'mid-run', message: 'Hit the usage limit.' },
      'selected',
      undefined,
    ]);
  });

  test('cancelling keeps every answer, a half-typed one too, but no secret', async () => {
    const root = aFolder();
    const first = aPerson({
      ...OWN,
      'run-1.evidence': `Read it with ${aToken()}`,
      'run-1.summary': new Cancelled('Wrote most'),
    });
    await expect(writeNew(root, 'report', {}, first)).rejects.toThrow('Cancelled');
    expect(readFiles(root)).toEqual({});
    expect(JSON.stringify(readFiles(state))).not.toContain(aToken());

    const second = aPerson({});
    await writeNew(root, 'report', {}, second);
    expect(Object.keys(second.asked)).toEqual(['resume', 'run-1.summary', 'run-1.next', 'limit']);
    expect(stored(root, 'compat')).toMatchObject([
      { runs: [{ task: { text: 'Announce 2.0.' }, outcome: { summary: 'Wrote most' } }] },
    ]);
  });

  test('after a failed save, the answers can be changed and saved', async () => {
    const root = aFolder({ 'compatibility-reports/release-notes': 'A file where the folder belongs.' });
    await expect(writeNew(root, 'report', {}, aPerson(OWN))).rejects.toThrow();
    writeFiles(root, { 'compatibility-reports/release-notes': null });
    await writeNew(root, 'report', {}, aPerson({ resume: 'review', model: 'gpt-5.5' }));
    expect(stored(root, 'compat')).toMatchObject([
      { client: { model: 'gpt-5.5' }, runs: [{ outcome: { summary: 'Wrote it.' } }] },
    ]);
  });

  test('answers that cannot be kept on disk are printed', async () => {
    vi.stubEnv('XDG_STATE_HOME', join(aFolder({ file: '' }), 'file'));
    await expect(writeNew(aFolder(), 'report', {}, aPerson({ ...OWN, 'run-1.summary': '' }))).rejects.toThrow(
      'Cancelled',
    );
    expect(told).toContain('run-1.task.text: Announce 2.0.');
  });
});

describe('the terminal', () => {
  function type(...keys) {
    const keyboard = Object.assign(new PassThrough(), { setRawMode: () => keyboard });
    const answer = new Terminal(keyboard, new PassThrough().resume()).text({ id: 'task', message: 'The task' });
    for (const key of keys) keyboard.emit('data', key);
    return answer;
  }

  test('takes a pasted line break as text', async () => {
    expect(await type('\u001b[200~第一行\r\rSecond\u001b[201~', '\r')).toBe('第一行\n\nSecond');
  });

  test('hands over what was typed before Ctrl-C', async () => {
    await expect(type('Half a tas', '\u0003')).rejects.toMatchObject({ typed: 'Half a tas' });
  });
});
