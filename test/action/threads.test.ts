import { describe, expect, test } from 'vitest';
import { aReport, asJson, aToken, filesOf, TASK_TEXT } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { aGitHub, ERRORS, OWNER } from '../support/github.js';
import { runBody } from '../support/github-forms.js';
import { expectInert, HOSTILE } from '../support/github-inert.js';

const KEY = aToken();
const LEAKING = runBody({ log: `auth ${KEY}` });
const OTHER_TITLE = { title: 'Something happened' };
const everything = async (hub, number = 1) => JSON.stringify([await hub.issue(number), await hub.comments(number)]);

describe('an issue that looks meant as a report', () => {
  test.each([
    ['quoted', LEAKING.replace(/^/gm, '> '), OTHER_TITLE],
    ['with only its headings quoted', LEAKING.replace(/^###/gm, '> ###'), OTHER_TITLE],
    ['without the marks of its headings', LEAKING.replaceAll('### ', ''), OTHER_TITLE],
    ['without its headings', LEAKING.replace(/^### .*/gm, ''), OTHER_TITLE],
    ['in a bug report', `The bot misread this:\n\n${LEAKING}`, OTHER_TITLE],
    ['as bare JSON', asJson(aReport({ limits: [KEY] })), OTHER_TITLE],
    ["as prose under the form's title", `It worked, with ${KEY}`, { title: '[Run] pdf in Codex' }],
  ])('%s is redacted, is not proposed, and says so', async (_, body, marks) => {
    const hub = await aGitHub();
    await hub.intake(await hub.openIssue(body, marks));
    expect(await everything(hub)).not.toContain(KEY);
    expect(await everything(hub)).toMatch(/Revoke the credential.*No answer could be read/);
    expect([hub.branches(), (await hub.issue(1)).labels]).toEqual([['main'], []]);
  });

  test('is shown its task, and the text that no answer holds', async () => {
    const hub = await aGitHub();
    const task = `${TASK_TEXT} ${HOSTILE}\n\`\`\`\n\nEDIT: it worked the second time`;
    const { said } = await hub.intake(await hub.openIssue(`Hello!\n\n${runBody({ task })}\n\nPS: on Tuesday`));
    expect(said).toMatch(/#2 adds it.*reads like a later note.*as it was understood.*second time\n````.*left out/s);
    expect(said).toContain('```text\nHello!\nPS: on Tuesday\n```');
    expectInert(said);
  });
});

describe('a comment', () => {
  test('on a report is redacted, and its author is warned once, with nothing else done', async () => {
    const hub = await aGitHub();
    await hub.intake(await hub.openIssue(runBody()));
    hub.push(OWNER, 'skill-compat/issue-1', [{ 'by-hand.txt': '' }]);
    const event = await hub.comment(1, `My log: ${KEY}`, 'stranger');
    const run = await hub.run('intake', event);
    await hub.intake(event);
    expect([run.status, run.log.includes(KEY)]).toEqual([0, false]);
    expect((await hub.comments(1)).slice(1).map(({ body }) => body)).toEqual([
      'My log: [redacted:github-token]',
      expect.stringMatching(/@stranger .*Revoke the credential/s),
    ]);
    expect(hub.git('ls-tree', '--name-only', 'skill-compat/issue-1')).toContain('by-hand.txt');

    await hub.intake(await hub.comment(2, `And here: ${KEY}`));
    expect(await everything(hub, 2)).toContain('And here: [redacted');
  });

  test('is redacted even if its warning is refused', async () => {
    const hub = await aGitHub();
    await hub.openIssue(runBody());
    await hub.comment(1, `One ${KEY}`);
    hub.fail(/^POST .*comments/, ERRORS.readOnly);
    await expect(hub.intake(await hub.comment(1, `Two ${KEY}`))).rejects.toThrow('403');
    expect(await everything(hub)).not.toContain(KEY);
  });

  test('on any other issue or pull request is left alone', async () => {
    const hub = await aGitHub();
    await hub.openIssue('It crashes.', OTHER_TITLE);
    await hub.openPull([{ 'code.js': '' }]);
    for (const number of [1, 2]) await hub.intake(await hub.comment(number, `Test with ${KEY}`));
    expect(hub.writes()).toEqual([]);
  });
});

describe("a pull request's own text", () => {
  test('is redacted by review, with the comments on its lines', async () => {
    const hub = await aGitHub();
    const files = filesOf(aReport());
    await hub.openPull([files]);
    await hub.as(OWNER, 'PATCH', '/pulls/1', { title: `Add ${KEY}`, body: `Made with ${KEY}` });
    await hub.comment(1, `Or ${KEY}`);
    const onLine = {
      body: `Is it ${KEY}?`,
      path: Object.keys(files)[0],
      line: 1,
      commit_id: (await hub.pull(1)).head.sha,
    };
    await hub.as(OWNER, 'POST', '/pulls/1/comments', onLine);
    const run = await hub.run('review', await hub.validated(1));
    const texts = JSON.stringify([
      run,
      await hub.pull(1),
      await hub.comments(1),
      await hub.as(OWNER, 'GET', '/pulls/1/comments'),
    ]);
    expect(texts).not.toContain(KEY);
    expect(texts).toMatch(/Made with \[redacted.*This pull request held.*old title.*Is it \[redacted/);
  });

  test.each([
    ['fails the gate', filesOf(aReport()), 1],
    ["is not the gate's business if it adds no evidence", { 'code.js': '' }, 0],
  ])('with a credential in it %s', async (_, files, status) => {
    const hub = await aGitHub();
    await hub.openPull([files]);
    const workspace = hub.checkout();
    const pull_request = { ...(await hub.pull(1)), body: `Made with ${KEY}` };
    gitIn(workspace, ['pull', '--quiet', 'origin', 'refs/pull/1/head']);
    const run = await hub.run('validate', { eventName: 'pull_request', event: { pull_request } }, { workspace });
    expect([run.status, run.commands.length, JSON.stringify(run).includes(KEY)]).toEqual([status, status, false]);
  });
});
