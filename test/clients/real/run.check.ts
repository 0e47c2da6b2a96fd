import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inOrder } from '../../../scripts/clients/scripted-model.mjs';
import { STEPS } from '../../../scripts/clients/steps.mjs';
import { textsOf } from '../../../src/clients/listing.js';
import { aRegistry } from '../../harness/batteries.js';
import { keptIn, reportsIn, skillFile, until } from '../../harness/support.js';
import { aFolder, readFiles } from '../../support/folders.js';
import { aModel, hostFor, KEY, startWith } from './running.js';
import { CLIENTS } from './support.js';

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

  async function start({ script, plan, skill, flags = [] }) {
    const [model, root, home, temporary] = [
      await aModel(script, hostFor(client)),
      aRegistry(plan, skill),
      aFolder(),
      aFolder(),
    ];
    const args = ['run', 'release-notes-basics', ...flags];
    return {
      root,
      home,
      temporary,
      model,
      ...startWith(client, model.url, root, args, { home, env: { TMPDIR: temporary } }),
    };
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
