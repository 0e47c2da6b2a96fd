import { describe, expect, test } from 'vitest';
import { STEPS } from '../../../scripts/clients/steps.mjs';
import { textsOf } from '../../../src/clients/listing.js';
import { aRegistry, BATTERY } from '../../harness/batteries.js';
import { reportsIn } from '../../harness/support.js';
import { aModel, hostFor, judgeFlags, startWith } from './running.js';
import { CLIENTS } from './support.js';

const RUN = ['run', 'release-notes-basics', '--allow', 'write,commands', '--format', 'json'];
const [first, ...rest] = BATTERY.tasks;
const MORE_CHECKS = [{ text: 'Is not empty.', kind: 'command', value: 'test -s notes.md' }, 'Has a heading.'];
const PLAN = {
  ...BATTERY,
  allow: { write: true, commands: true },
  tasks: [{ ...first, checks: [...first.checks, ...MORE_CHECKS] }, ...rest],
};

describe.each(CLIENTS)('a battery in %s', (client) => {
  const { load, command } = STEPS[client];

  /** It knows only what the request holds: the skill's name if it is offered, and its text once it is loaded. */
  const scriptOf = (likesTheSkill) => (body) => {
    const request = textsOf(JSON.parse(body)).find((text) => text.includes('You judge the work'));
    if (request) {
      const { checks, filesWritten } = JSON.parse(request.split('\n').find((line) => line.startsWith('{"task"')));
      const met = filesWritten['notes.md'].startsWith('## ');
      return { text: JSON.stringify({ checks: checks.map(({ id }) => ({ id, met })) }) };
    }
    if (!body.includes('changes.txt, in notes.md') || body.includes('cat changes.txt')) return { text: 'Done.' };
    if (body.includes('Group the changes by kind.')) return command("(echo '## Features'; cat changes.txt) > notes.md");
    return likesTheSkill && body.includes('release-notes')
      ? load('release-notes')
      : command('cat changes.txt > notes.md');
  };

  test('goes to a pass with no question asked', async () => {
    const [{ url }, root] = [await aModel(scriptOf(true), hostFor(client)), aRegistry(PLAN)];
    const { status, stdout, output } = await startWith(client, url, root, [
      ...RUN,
      '--require',
      'pass',
      ...judgeFlags(client),
    ]).done;
    expect(status, output).toBe(0);
    expect(output).not.toContain('unconfined');
    expect(JSON.parse(stdout)).toMatchObject({ runs: 8, results: [{ verdict: { status: 'pass' } }] });
    const judged = reportsIn(root)[0].runs.filter(({ task }) => task.text === first.text);
    expect(
      judged.map(({ baseline, outcome }) => [!baseline, outcome.checks.map(({ by, met }) => `${by} ${met}`)]).sort(),
    ).toEqual([
      [false, ['machine true', 'machine false', 'machine true', 'model false']],
      [true, ['machine true', 'machine true', 'machine true', 'model true']],
    ]);
  });

  test('fails a skill that is never selected', async () => {
    const [{ url }, root] = [
      await aModel(scriptOf(false), hostFor(client)),
      aRegistry({ ...PLAN, baseline: false, tasks: BATTERY.tasks.slice(0, 3) }),
    ];
    const { status, stdout, output } = await startWith(client, url, root, [...RUN, '--require', 'no-fail']).done;
    expect(status, output).toBe(1);
    expect(JSON.parse(stdout).results[0].verdict).toMatchObject({ status: 'fails', layer: 'selection' });
  });
});
