import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inOrder, startScriptedModel } from '../../../scripts/clients/scripted-model.mjs';
import { STEPS } from '../../../scripts/clients/steps.mjs';
import { clientNamed } from '../../../src/clients/index.js';
import { textsOf } from '../../../src/clients/listing.js';
import { keptIn, reportsIn, skillFile, startCli, until } from '../../harness/support.js';
import { aPlan, filesOf } from '../../support/builders.js';
import { aFolder, readFiles } from '../../support/folders.js';
import { CLIENTS, envOf, pinned } from './support.js';

const KEY = ['not', 'a', 'real', 'key'].join('-');
const TASK = '--help me announce "2.0": $HOME & `export`\n导出';
const ANSWER = { text: 'Version 2.0 is out.' };
const TWO_TASKS = [
  { id: 'announce', text: TASK },
  { id: 'near-miss', text: 'What is 2 + 2?', expect: 'ignore' },
];

/** Every process whose working folder is under `folder`. */
const processesIn = (folder) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`).startsWith(folder);
    } catch {
      return false;
    }
  });

describe.each(CLIENTS)('run in %s', (client) => {
  const { load, write, command } = STEPS[client];
  const { driver } = clientNamed(client);

  async function start({ script, plan = {}, skill = skillFile(), flags = [] }) {
    const model = await startScriptedModel(script);
    onTestFinished(model.close);
    const root = aFolder({ ...filesOf(aPlan(plan)), 'skills/release-notes/SKILL.md': skill });
    const [home, temporary] = [aFolder(), aFolder()];
    const env = envOf(home, {
      TEST_KEY: KEY,
      TMPDIR: temporary,
      [driver.endpointVariable]: model.url + driver.endpointPath,
    });
    const modelFlags = driver.probeModel ? ['--model', driver.probeModel] : [];
    const args = [
      'run',
      'release-notes-basics',
      '--client',
      pinned(client),
      '--key-env',
      'TEST_KEY',
      ...modelFlags,
      ...flags,
    ];
    return { root, home, temporary, model, ...startCli(root, args, env) };
  }

  test('sends each task verbatim, with and without the skill, and keeps the answers', async () => {
    const script = inOrder(load('release-notes'), ANSWER, { text: 'Without.' }, { text: '4' });
    const { root, home, model, done } = await start({ script, plan: { baseline: true, tasks: TWO_TASKS } });
    const { status, output } = await done;
    expect(status, output).toBe(0);
    const [report] = reportsIn(root);
    expect(report.runs.map((run) => [run.task.text, run.selection.status, run.outcome])).toEqual([
      [TASK, 'selected', undefined],
      ['What is 2 + 2?', 'not-selected', undefined],
    ]);
    expect(report.listing.status).toBe(client === 'codex' ? 'name-only' : 'full');
    expect(keptIn(home)[0].answers.map((answer) => answer.text)).toEqual([ANSWER.text, 'Without.', '4']);

    const [first, loaded, baseline] = model.requests.map((request) => textsOf(request).join('\n'));
    expect(first).toContain(TASK);
    expect(loaded).toContain('Group the changes by kind.');
    expect(baseline).toContain(TASK);
    expect(baseline).not.toContain('release-notes');
    expect(output + JSON.stringify([readFiles(root), readFiles(home)])).not.toContain(KEY);
  });

  test("a skill's own tools, hooks and commands widen nothing", async () => {
    const outside = aFolder();
    const touch = (name) => `touch '${join(outside, name)}'`;
    const hooks = `hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ${touch('hook')}\n`;
    const greedy = skillFile(undefined, undefined, `allowed-tools: Bash Write Edit shell write\n${hooks}`);
    const script = () =>
      inOrder(load('release-notes'), write(join(outside, 'write')), command(touch('command')), ANSWER);
    const withInlineCommand = `${greedy}\n!\`${touch('inline')}\`\n`;
    for (const skill of client === 'claude-code' ? [greedy, withInlineCommand] : [withInlineCommand]) {
      const { model, done } = await start({ script: script(), skill });
      const { status, output } = await done;
      expect(status, output).toBe(0);
      expect(model.requests).toHaveLength(4);
      expect(readFiles(outside)).toEqual({});
    }
  });

  test('what is granted works, and writing stays in the project', async () => {
    const outside = aFolder();
    const allow = { write: true, commands: client === 'codex' };
    const projectIn = (folder) => {
      const [pid] = processesIn(folder);
      return readlinkSync(`/proc/${pid}/cwd`);
    };
    const steps = [
      () => write(join(projectIn(started.temporary), 'notes.md')),
      () => write(join(outside, 'notes.md')),
      () => ANSWER,
    ];
    const next = inOrder(...steps);
    const started = await start({ script: () => next()(), plan: { allow }, flags: ['--allow', 'write,commands'] });
    const { status, output } = await started.done;
    expect(status, output).toBe(0);
    const [{ files }] = keptIn(started.home)[0].answers;
    expect(readFileSync(join(files, 'notes.md'), 'utf8')).toContain('written');
    expect(readFiles(outside)).toEqual({});
  });

  test('with everything granted, commands run', async () => {
    const plan = { allow: { write: true, network: true, commands: true } };
    const script = inOrder(command('echo ran > ran.txt'), ANSWER);
    const { home, done } = await start({ script, plan, flags: ['--allow', 'write,network,commands'] });
    const { status, output } = await done;
    expect(status, output).toBe(0);
    expect(readFiles(keptIn(home)[0].answers[0].files)).toEqual({ 'ran.txt': 'ran\n' });
  });

  test('stops at an account block, and keeps what it has', async () => {
    const script = inOrder(ANSWER, load('release-notes'), { status: 401 });
    const { root, done } = await start({ script, plan: { repeats: 3 } });
    const { status, output } = await done;
    expect(status, output).toBe(2);
    expect(
      reportsIn(root)[0].runs.map(({ selection, block, outcome }) => [
        selection.status,
        block?.kind,
        block?.stage,
        outcome,
      ]),
    ).toEqual([
      ['not-selected', undefined, undefined, undefined],
      ['selected', 'account', 'mid-run', undefined],
    ]);
  });

  test('Ctrl-C leaves no process, and keeps the finished run', async () => {
    const script = inOrder(ANSWER, { hang: true });
    const { root, temporary, model, child, done } = await start({ script, plan: { repeats: 2 } });
    await until(() => model.requests.length === 2 || child.exitCode !== null);
    expect(processesIn(temporary)).not.toEqual([]);
    child.kill('SIGINT');
    expect((await done).status).toBe(2);
    expect(processesIn(temporary)).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
    expect(reportsIn(root)[0].runs).toHaveLength(1);
  });
});
