import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aToken, filesOf } from '../support/builders.js';
import { cliJson } from '../support/cli.js';
import { readFiles } from '../support/folders.js';
import { aGitHub, ERRORS, OWNER, REPOSITORY } from '../support/github.js';
import { CONTRADICTION, jsonBody, runBody, taskBody } from '../support/github-forms.js';
import { expectInert, HOSTILE } from '../support/github-inert.js';

const intake = (hub, event, root) => hub.intake(event, root);
const BRANCH = 'skill-compat/issue-1';
const addedBy = (hub, branch = BRANCH) => hub.git('diff', '--name-only', `main...${branch}`);
const fileOn = (hub, branch = BRANCH) => JSON.parse(hub.git('show', `${branch}:${addedBy(hub, branch)}`));

async function onlyComment(hub, number = 1) {
  const comments = await hub.comments(number);
  expect(comments).toHaveLength(1);
  return comments[0].body;
}

test('issue, comment on a contradiction, edit, pull request, merge, and validate passes with the report in it', async () => {
  const hub = await aGitHub();
  const task = '为 2.0 版写公告：\n\n### Changes\n\n```js\n  exportAll();\n```\n\n### Final status\n\nComplete';
  const refused = await hub.run('intake', await hub.openIssue(runBody({ ...CONTRADICTION, task: '为 2.0 版写公告' })));
  expect(refused).toMatchObject({ status: 0, outputs: { valid: 'false', errors: '1' } });
  expect(await onlyComment(hub)).toContain('Final status is Failed, but you say the model never started');
  expect((await hub.issue(1)).labels).toMatchObject([{ name: 'needs-changes' }]);
  expect(hub.branches()).toEqual(['main']);

  const accepted = await hub.run(
    'intake',
    await hub.editIssue(1, { body: runBody({ ...CONTRADICTION, outcome: 'Not tested', task }) }),
  );
  expect(accepted).toMatchObject({ status: 0, outputs: { valid: 'true', errors: '0', 'pull-request': '2' } });
  expect(await onlyComment(hub)).toMatch(/This is valid, and #2 adds it/);
  expect((await hub.issue(1)).labels).toEqual([]);
  expect((await hub.pull(2)).body).toMatch(
    /^Closes #1\..*@contributor.*### Findings.*Results that would change.*codex 0\.177\.3/s,
  );
  expect(hub.git('log', '--format=%B', `main..${BRANCH}`)).toMatch(
    /^Add a report on release-notes in codex\n.*\nCo-authored-by: contributor <[^\n]+$/s,
  );

  await hub.merge(2);
  const root = hub.checkout();
  expect((await hub.issue(1)).state).toBe('closed');
  expect(cliJson(root, ['validate'])).toMatchObject({ status: 0, checked: 1, findings: [] });
  const [, report] = Object.values(readFiles(root));
  expect(JSON.parse(report)).toMatchObject({
    reporter: 'contributor',
    runs: [{ task: { text: task }, block: { kind: 'account', stage: 'before-start' } }],
  });
});

test('a proposed task becomes a plan, and a run of it carries its checks', async () => {
  const hub = await aGitHub();
  await intake(hub, await hub.openIssue(taskBody({ checks: 'Names the version.\nMentions export.' })));
  expect((await hub.pull(2)).body).toContain('Queue entries that would change');
  await hub.merge(2);
  const today = new Date().toISOString().slice(0, 10);
  const run = { plan: 'release-notes-1#task', outcome: 'Partial', checks: 'yes: 1\nno: 2' };
  const early = await intake(hub, await hub.openIssue(runBody({ ...run, 'tested-at': '2026-01-01' })));
  expect(early.remarks).toMatchObject([{ rule: 'plan-not-published', where: 'Planned task' }]);
  await intake(hub, await hub.editIssue(3, { body: runBody({ ...run, 'tested-at': today }) }));
  expect(fileOn(hub, 'skill-compat/issue-3').runs[0].outcome.checks).toEqual([
    { text: 'Names the version.', met: true },
    { text: 'Mentions export.', met: false },
  ]);
});

test("a proposed task's files, machine checks and permissions are shown back as they were read", async () => {
  const hub = await aGitHub();
  const files = '=== changes.txt ===\nfeat: CSV export';
  await intake(hub, await hub.openIssue(taskBody({ files, checks: 'It is short.\ncontains in notes.md: CSV' })));
  const comment = await onlyComment(hub);
  expect(comment).toMatch(/input files.*changes\.txt.*machine decides.*notes\.md contains "CSV"\..*Writing files/s);
  expect(comment).not.toContain('It is short.');
  expect(fileOn(hub).tasks[0].files).toEqual({ 'changes.txt': 'feat: CSV export\n' });
});

test('a registry in a subfolder gets the file there', async () => {
  const hub = await aGitHub({ '注册表/planned-tasks/.gitkeep': '' });
  await intake(hub, await hub.openIssue(jsonBody(aPlan())), `${hub.checkout()}/注册表`);
  expect(hub.git('cat-file', '-t', `${BRANCH}:注册表/planned-tasks/release-notes-basics.json`)).toBe('blob');
});

test.each([null, `It crashes with ${aToken()}`, '### Client\n\nCodex\n\n### Skill name\n\npdf\n\n### Steps\n\nRun it'])(
  'leaves an unrelated issue alone: %#',
  async (body) => {
    const hub = await aGitHub();
    expect(await intake(hub, await hub.openIssue(body, { title: 'It crashes' }))).toEqual({
      skipped: expect.stringContaining('left alone'),
    });
    expect(hub.writes()).toEqual([]);
  },
);

test('says so when it is started by another event', async () => {
  const hub = await aGitHub();
  const { status, log } = await hub.run('intake', { eventName: 'push', event: {} });
  expect({ status, log }).toEqual({ status: 2, log: expect.stringContaining('on: issues') });
});

describe('leaks', () => {
  const key = aToken();

  test('are redacted in an issue that lost its form some edits ago', async () => {
    const hub = await aGitHub();
    await intake(hub, await hub.openIssue(runBody()));
    await intake(hub, await hub.editIssue(1, { body: 'Never mind.' }));
    await intake(hub, await hub.editIssue(1, { body: `Never mind. Log: ${key}` }));
    expect((await hub.issue(1)).body).toBe('Never mind. Log: [redacted:github-token]');
    expect(await onlyComment(hub)).toContain('CAUTION');
  });

  test('are redacted in the title, the body and the commit, and never shown', async () => {
    const hub = await aGitHub();
    const event = await hub.openIssue(runBody({ log: `auth ${key}\n::error::in /home/wei/x` }), {
      title: `Fails with ${key}`,
    });
    const run = await hub.run('intake', event);
    expect(run).toMatchObject({ status: 0, commands: [] });
    const everything = [
      run,
      await hub.issue(1),
      await hub.comments(1),
      await hub.pulls(),
      hub.git('log', '--all', '--patch'),
    ];
    expect(JSON.stringify(everything)).not.toContain(key);
    expect(fileOn(hub).attachments[0].value).toMatch(/^auth \[redacted:[\w-]+\]\n::error::in \/home\/<user>\/x$/);
    expect(await onlyComment(hub)).toMatch(
      /Revoke the credential first.*Delete the edit history.*old title.*#2 adds it/s,
    );
  });

  test('keep their warning through later edits', async () => {
    const hub = await aGitHub();
    await intake(hub, await hub.openIssue(runBody({ log: key })));
    await intake(hub, await hub.editIssue(1, { body: runBody(CONTRADICTION) }));
    expect(await onlyComment(hub)).toMatch(/Revoke.*never started/s);
  });

  test('get a warning even if the author took them out before the run', async () => {
    const hub = await aGitHub();
    await hub.openIssue(runBody({ log: key }));
    await intake(hub, await hub.editIssue(1, { body: runBody() }));
    expect(await onlyComment(hub)).toContain('Revoke');
  });

  test('get no warning if they were scrubbed beforehand, or are allowed', async () => {
    const hub = await aGitHub({ 'skill-compat.yml': 'privacy: { allow: [help@our-company.com] }\n' });
    await intake(hub, await hub.openIssue(runBody({ log: '[redacted:github-token] help@our-company.com' })));
    expect(await onlyComment(hub)).not.toContain('history');
    expect(fileOn(hub).attachments[0].value).toContain('help@our-company.com');
  });

  test('are all that an edit to a closed issue is checked for', async () => {
    const hub = await aGitHub();
    await intake(hub, await hub.openIssue(runBody()));
    await hub.merge(2);
    hub.requests.length = 0;
    await intake(hub, await hub.editIssue(1, { body: runBody(CONTRADICTION) }));
    expect(hub.writes()).toEqual([]);
    await intake(hub, await hub.editIssue(1, { body: runBody({ log: key }) }));
    expect((await hub.issue(1)).body).not.toContain(key);
    expect(await onlyComment(hub)).toMatch(/Revoke.*#2 adds it/s);
    expect(await hub.pulls()).toHaveLength(1);
  });

  test.each([
    ['the comment is refused', {}, (hub) => hub.fail(/^POST .*comments/, ERRORS.readOnly), /403/],
    ['the configuration is broken', { 'skill-compat.yml': 'clientz: []\n' }, () => {}, /skill-compat\.yml/],
  ])('are redacted even if %s', async (_, files, arrange, error) => {
    const hub = await aGitHub(files);
    arrange(hub);
    await expect(intake(hub, await hub.openIssue(runBody({ log: key })))).rejects.toThrow(error);
    expect((await hub.issue(1)).body).not.toContain(key);
  });

  test('are redacted even if GitHub silently drops the update for its size', async () => {
    const hub = await aGitHub();
    await intake(
      hub,
      await hub.openIssue(runBody({ log: `${key}\n${'日志\n'.repeat(40_000)}` }), {
        title: `${'x '.repeat(121)}wei@qq.com`,
      }),
    );
    const { title, body } = await hub.issue(1);
    expect([title.includes('qq.com'), body.includes(key), body.length]).toEqual([false, false, 65_000]);
    expect(hub.branches()).toEqual(['main']);
  });
});

describe('real life', () => {
  test('the same event twice writes nothing more', async () => {
    const hub = await aGitHub();
    const event = await hub.openIssue(runBody({ log: aToken() }));
    await intake(hub, event);
    const writes = hub.writes();
    await intake(hub, event);
    expect(hub.writes()).toEqual(writes);
  });

  test('an edit while the pull request is open replaces its commit, whichever event is handled', async () => {
    const hub = await aGitHub();
    const first = await hub.openIssue(runBody());
    await intake(hub, first);
    await hub.editIssue(1, { body: runBody({ client: 'Claude Code', outcome: 'Partial' }) });
    await intake(hub, first);
    expect(hub.git('rev-list', '--count', `main..${BRANCH}`)).toBe('1');
    expect(fileOn(hub)).toMatchObject({ client: { name: 'claude-code' }, runs: [{ outcome: { status: 'partial' } }] });
    expect(await hub.pulls()).toMatchObject([{ title: 'Add a report on release-notes in claude-code' }]);
  });

  test.each([runBody(CONTRADICTION), 'Never mind.'])(
    'an edit that spoils the issue marks its pull request until it is fixed: %#',
    async (body) => {
      const hub = await aGitHub();
      await intake(hub, await hub.openIssue(runBody()));
      await intake(hub, await hub.editIssue(1, { body }));
      expect((await hub.pull(2)).body).toContain('Do not merge');
      expect(await onlyComment(hub)).toContain('#2 holds the last version that was valid');
      await intake(hub, await hub.editIssue(1, { body: runBody() }));
      expect(await hub.pulls()).toMatchObject([{ state: 'open', body: expect.stringMatching(/^Closes #1/) }]);
    },
  );

  test('two issues at once, on one skill, client and day, both merge', async () => {
    const hub = await aGitHub();
    const events = [await hub.openIssue(runBody()), await hub.openIssue(runBody(), { login: 'stranger' })];
    await Promise.all(events.map((event) => intake(hub, event)));
    for (const { number } of await hub.pulls()) await hub.merge(number);
    expect(cliJson(hub.checkout(), ['validate'])).toMatchObject({ checked: 2, findings: [] });
  });

  test('a merged file is not overwritten, even from a checkout that does not have it yet', async () => {
    const hub = await aGitHub();
    const stale = hub.checkout();
    hub.push(OWNER, 'main', [filesOf(aPlan())]);
    const event = await hub.openIssue(jsonBody(aPlan({ title: 'Something else' })));
    for (const root of [stale, hub.checkout()])
      expect((await intake(hub, event, root)).remarks).toMatchObject([{ rule: 'duplicate-id' }]);
    expect(hub.branches()).toEqual(['main']);
  });

  test('an issue that is reopened after its merge adds nothing', async () => {
    const hub = await aGitHub();
    await intake(hub, await hub.openIssue(runBody()));
    await hub.merge(2);
    await intake(hub, await hub.editIssue(1, { state: 'open' }));
    expect(await onlyComment(hub)).toContain('has exactly this already');
    await intake(hub, await hub.editIssue(1, { body: runBody({ outcome: 'Failed' }) }));
    expect(await onlyComment(hub)).toContain('merged evidence is never changed');
    expect(await hub.pulls()).toHaveLength(1);
  });

  test('a label that cannot be set costs nothing else', async () => {
    const hub = await aGitHub();
    hub.fail(/labels/, ERRORS.notFound);
    await intake(hub, await hub.openIssue(runBody(CONTRADICTION)));
    expect(await onlyComment(hub)).toContain('never started');
  });

  test('with pull requests forbidden to Actions, it gives a compare link and names the setting', async () => {
    const hub = await aGitHub();
    hub.fail(/^POST \/pulls/, ERRORS.pullRequestsOff);
    const { status, commands, outputs } = await hub.run('intake', await hub.openIssue(runBody()));
    expect({ status, commands, pull: outputs['pull-request'] }).toMatchObject({
      status: 0,
      commands: [{ name: 'warning' }],
      pull: undefined,
    });
    const comment = await onlyComment(hub);
    expect(comment).toContain(`${hub.url}/${REPOSITORY}/compare/main...${BRANCH}?expand=1`);
    expect(comment).toContain('Allow GitHub Actions to create and approve pull requests');
  });

  test('a run that dies after any call is completed by the next one', async () => {
    let died = true;
    let calls = 0;
    for (; died; calls++) {
      const hub = await aGitHub();
      const [event, root] = [await hub.openIssue(runBody({ log: aToken() })), hub.checkout()];
      // The call takes effect, and neither its answer nor any later call gets through.
      const faults = [
        hub.fail(/./, ERRORS.badCredentials, { skip: calls, times: 1, carriedOut: true }),
        hub.fail(/./, ERRORS.badCredentials, { skip: calls }),
      ];
      died = await intake(hub, event, root).then(
        () => false,
        () => true,
      );
      for (const end of faults) end();
      // The next event need not carry the leak.
      await intake(hub, { ...event, event: { issue: { number: 1 } } }, root);

      expect(hub.branches()).toEqual(['main', BRANCH]);
      expect(hub.git('rev-list', '--count', `main..${BRANCH}`)).toBe('1');
      expect(await hub.pulls()).toHaveLength(1);
      expect(await onlyComment(hub)).toMatch(/Revoke.*#2 adds it/s);
      expect((await hub.issue(1)).body).not.toContain(aToken());
    }
    expect(calls).toBeGreaterThan(15);
  }, 900_000);

  test("no mention, link, HTML or closing keyword of a user's takes effect", async () => {
    const hub = await aGitHub();
    const answers = { 'tested-at': HOSTILE, 'client-version': `2.x ${HOSTILE}`, os: HOSTILE, checks: HOSTILE };
    await intake(hub, await hub.openIssue(runBody(answers), { title: HOSTILE }));
    expect(await onlyComment(hub)).toContain('victim');
    expectInert(await onlyComment(hub));

    const report = aReport({
      skill: { name: HOSTILE, source: 'https://evil.example/x' },
      client: { name: 'gh-99', version: '1 fixes #99' },
    });
    await intake(hub, await hub.editIssue(1, { body: jsonBody(report) }));
    const { title, body } = await hub.pull(2);
    expect(body).toContain('victim');
    for (const text of [title, body, hub.git('log', '-1', '--format=%s', BRANCH)]) expectInert(text);
  });
});
