import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { aReport, filesOf } from '../support/builders.js';
import { cli } from '../support/cli.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';
import { runAction } from '../support/runner.js';

const ACTION = ['--action', `example-org/skill-compat@${'1a'.repeat(20)}`];
const VALIDATE = '.github/workflows/skill-compat-validate.yml';
const skill = (name) => ({ [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Does ${name}.\n---\n` });
const workflowsOf = (root) =>
  Object.entries(readFiles(root))
    .filter(([path]) => path.startsWith('.github/workflows/'))
    .map(([, text]) => parse(text));

test('one command makes a valid registry, and names the settings that it cannot set', () => {
  const { root } = aRepository();
  const { status, stdout } = cli(root, ['init', ...ACTION]);
  expect(status).toBe(0);
  for (const setting of ['squash merges only', 'required check', 'Pages', 'code owner'])
    expect(stdout).toContain(setting);
  const paths = Object.keys(readFiles(root));
  expect(paths.filter((path) => path.startsWith('.github/ISSUE_TEMPLATE/'))).toHaveLength(3);
  expect(paths.filter((path) => !path.startsWith('.github/ISSUE_TEMPLATE/'))).toEqual([
    ...['intake', 'review', 'site', 'validate'].map((name) => `.github/workflows/skill-compat-${name}.yml`),
    'compatibility-reports/.gitkeep',
    'planned-tasks/.gitkeep',
    'skill-compat.yml',
  ]);
  expect(cli(root, ['validate']).status).toBe(0);
});

test('the workflows pin every action, keep no credentials, and write only where they must', () => {
  const { root } = aRepository(skill('pdf'));
  cli(root, ['init', '--weekly', '--runs', ...ACTION]);
  const workflows = workflowsOf(root);
  const jobs = workflows.flatMap((workflow) => Object.entries(workflow.jobs));
  const steps = jobs.flatMap(([, job]) => job.steps).filter((step) => step.uses);
  const writes = (job) => Object.keys(job.permissions).filter((scope) => job.permissions[scope] === 'write');

  expect(workflows.map((workflow) => workflow.permissions)).toEqual(Array(8).fill({}));
  expect(workflows.filter((workflow) => 'pull_request_target' in workflow.on)).toEqual([]);
  expect(steps.filter((step) => !/@[0-9a-f]{40}$/.test(step.uses))).toEqual([]);
  expect(
    steps.filter((step) => step.uses.startsWith('actions/checkout') && step.with['persist-credentials'] !== false),
  ).toEqual([]);
  expect(Object.fromEntries(jobs.map(([name, job]) => [name, writes(job)]))).toEqual({
    evidence: [],
    intake: ['contents', 'issues', 'pull-requests'],
    review: ['contents', 'pull-requests'],
    skills: [],
    readme: ['contents', 'pull-requests'],
    build: [],
    deploy: ['pages', 'id-token'],
    pack: [],
    probe: [],
    run: [],
    propose: ['contents', 'pull-requests'],
  });
  expect(Object.fromEntries(jobs).probe).toMatchObject({
    permissions: {},
    steps: expect.arrayContaining([expect.objectContaining({ with: expect.objectContaining({ token: '' }) })]),
  });
});

test('only a job with no token gets a key, and no pull request starts it', () => {
  const { root } = aRepository({ 'skill-compat.yml': 'clients: [codex, cursor, claude-code]\n' });
  expect(cli(root, ['init', '--runs', ...ACTION]).stdout).toContain('SKILL_COMPAT_KEY_CLAUDE_CODE');
  const withKeys = workflowsOf(root).flatMap(({ on, jobs }) =>
    Object.values(jobs).flatMap((job) =>
      JSON.stringify(job).includes('secrets.') ? { on: Object.keys(on), ...job } : [],
    ),
  );
  expect(withKeys).toEqual([
    expect.objectContaining({
      on: ['schedule', 'workflow_dispatch'],
      permissions: {},
      strategy: { 'fail-fast': false, matrix: { client: ['codex', 'claude-code'] } },
    }),
  ]);
});

test('nothing is overwritten unasked, and the configuration never', () => {
  const mine = { [VALIDATE]: '# mine\n', 'skill-compat.yml': 'title: Mine\n' };
  const { root } = aRepository(mine);
  expect(cli(root, ['init', ...ACTION])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Kept ${VALIDATE}`),
  });
  const written = readFiles(root);
  expect(written).toMatchObject(mine);
  expect(cli(root, ['init', ...ACTION]).stdout).toContain('Nothing was written');
  expect(readFiles(root)).toEqual(written);
  cli(root, ['init', '--force', ...ACTION]);
  expect(readFiles(root)).toEqual({ ...written, [VALIDATE]: expect.stringContaining('command: validate') });
});

test("it offers to limit the registry to the repository's skills", () => {
  const { root, git } = aRepository({
    ...skill('pdf'),
    ...skill('release-notes'),
    'skill-compat.yml': '# Ours\ntitle: Mine\n',
  });
  expect(cli(root, ['init', '--own-skills', ...ACTION])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--source'),
  });
  git('remote', 'add', 'origin', 'git@github.com:example-org/skills.git');
  expect(cli(root, ['init', ...ACTION]).stderr).toContain(
    'has 2 skills. To limit the registry to them, run: skill-compat init --own-skills\n',
  );
  cli(root, ['init', '--own-skills', ...ACTION]);
  const text = readFiles(root)['skill-compat.yml'];
  expect(text).toContain('# Ours');
  expect(parse(text)).toEqual({
    title: 'Mine',
    skills: ['pdf', 'release-notes'].map((name) => ({ source: 'example-org/skills', name })),
  });
});

test('a new configuration with skills is valid', () => {
  const root = aFolder(skill('pdf'));
  cli(root, ['init', '--own-skills', '--source', 'example-org/skills', ...ACTION]);
  writeFiles(root, filesOf(aReport()));
  expect(cli(root, ['validate'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/unknown-skill[\s\S]*1 error, 0 warnings/),
  });
});

test('a registry in a folder, on another default branch', () => {
  const { root, git } = aRepository({ '证据 库/README.md': '' });
  git('branch', '--move', 'trunk');
  cli(root, ['init', '--root', '证据 库', ...ACTION]);
  const files = readFiles(root);
  const workflow = parse(files[VALIDATE]);
  expect([workflow.on.push.branches, workflow.jobs.evidence.steps.at(-1).with.root]).toEqual([['trunk'], '证据 库']);
  expect(files).toHaveProperty(['证据 库/planned-tasks/.gitkeep']);
});

test("with no --action the repository gets a copy, which survives .gitignore and runs from the change's base", async () => {
  const { root, git, commit } = aRepository({ '.gitignore': 'dist/\n', ...filesOf(aReport()) });
  cli(root, ['init']);
  commit({});
  git('clean', '-dfx');
  const steps = parse(readFiles(root)[VALIDATE]).jobs.evidence.steps;
  expect(steps.at(-1)).toMatchObject({ uses: './base/.github/actions/skill-compat', with: { root: 'change' } });
  expect(await runAction(root, { action: join(root, '.github/actions/skill-compat') })).toMatchObject({
    status: 0,
    outputs: { valid: 'true' },
  });
});

test('the change that init makes passes the gate', () => {
  const { root, git, commit } = aRepository(skill('pdf'));
  git('switch', '--create', 'set-up');
  cli(root, ['init', '--weekly', '--runs', '--own-skills', '--source', 'example-org/skills']);
  commit({});
  const { status, stdout } = cli(root, ['validate', '--base', 'main']);
  expect(status, stdout).toBe(0);
});

test('an --action that is no reference is refused before anything is written', () => {
  const root = aFolder();
  expect(cli(root, ['init', '--action', 'a/b@v1\n      - run: evil'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('OWNER/REPO@REF'),
  });
  expect(readFiles(root)).toEqual({});
});

test('running it again keeps the pin and the weekly workflow in step, and adds a new skill', () => {
  const { root } = aRepository(skill('first'));
  const own = ['--own-skills', '--source', 'example-org/skills'];
  const actions = () => new Set(JSON.stringify(workflowsOf(root)).match(/example-org\/skill-compat@\w+/g));
  cli(root, ['init', ...own, ...ACTION]);
  writeFiles(root, skill('second'));
  cli(root, ['init', ...own, '--weekly', '--force']);
  expect(actions()).toEqual(new Set([ACTION[1]]));
  expect(Object.keys(readFiles(root)).filter((path) => path.startsWith('.github/actions'))).toEqual([]);
  expect(parse(readFiles(root)['skill-compat.yml']).skills.map(({ name }) => name)).toEqual(['first', 'second']);

  cli(root, ['init', '--force', '--action', 'example-org/skill-compat@v2']);
  expect([actions(), workflowsOf(root).length]).toEqual([new Set(['example-org/skill-compat@v2']), 7]);
});

test('with every workflow and a copy of the Action, it writes at most 25 files', () => {
  const { root } = aRepository(skill('pdf'));
  cli(root, ['init', '--weekly', '--runs', '--own-skills', '--source', 'example-org/skills']);
  const written = Object.keys(readFiles(root)).filter((path) => !path.startsWith('skills/'));
  expect(written).toContain('.github/actions/skill-compat/action.mjs');
  expect(written.length).toBeLessThanOrEqual(25);
});

test('an older copy of the Action is kept whole, or with --force replaced whole', () => {
  const copy = '.github/actions/skill-compat';
  const old = { [`${copy}/action.mjs`]: '// old\n', [`${copy}/dist/chunks/a.js`]: '', [`${copy}/package.json`]: '{}' };
  const { root } = aRepository(old);
  const copied = () => Object.keys(readFiles(join(root, copy)));
  expect(cli(root, ['init']).stdout).toContain(`Kept ${copy}/`);
  expect(copied()).toEqual(['action.mjs', 'dist/chunks/a.js', 'package.json']);
  cli(root, ['init', '--force']);
  expect(copied()).toEqual(['.gitattributes', 'LICENSE', 'action.mjs', 'action.yml']);
});

test('no workflow that a push or a pull request needs has a schedule, for which GitHub would disable it', () => {
  const { root } = aRepository();
  cli(root, ['init', '--weekly', ...ACTION]);
  const scheduled = workflowsOf(root).filter(({ on }) => on.schedule);
  expect(scheduled.map(({ on }) => Object.keys(on))).toEqual([['schedule', 'workflow_dispatch']]);
  expect(workflowsOf(root).find(({ jobs }) => jobs.deploy).on.workflow_run.workflows).toEqual([scheduled[0].name]);
});

test('the forms keep their language, and change it unasked only where nobody edited them', () => {
  const { root } = aRepository();
  const [run, task] = ['report-run', 'propose-task'].map((name) => `.github/ISSUE_TEMPLATE/${name}.yml`);
  const nameOf = (path) => parse(readFiles(root)[path]).name;
  cli(root, ['init', ...ACTION, '--language', 'zh']);
  expect(cli(root, ['init', '--force']).stdout).toContain('Nothing was written.');
  expect(nameOf(run)).toBe('报告一次运行');

  writeFiles(root, { [task]: `${readFiles(root)[task]}assignees: [someone]\n` });
  expect(cli(root, ['init', '--language', 'en']).stdout).toContain(`Kept ${task}`);
  expect([nameOf(run), nameOf(task)]).toEqual(['Report a run', '提议一个任务']);
  expect(cli(root, ['init', '--language', 'fr'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/en, zh/) });
});
