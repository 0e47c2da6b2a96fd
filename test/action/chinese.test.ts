import { expect, test } from 'vitest';
import { FORMS } from '../../src/forms/forms.js';
import { issueFormFiles } from '../../src/forms/index.js';
import { runFormLink } from '../../src/forms/links.js';
import { valueMeant } from '../../src/forms/synonyms.js';
import { MESSAGES } from '../../src/messages/languages.js';
import { judge } from '../forms/judging.js';
import { aPlan, aReport, aToken, SKILL, TASK_TEXT } from '../support/builders.js';
import { aGitHub } from '../support/github.js';
import { formBody, issueFromLink, runBody } from '../support/github-forms.js';

const { en, zh } = MESSAGES;
const RUN = {
  'skill-name': SKILL.name,
  'skill-source': SKILL.source,
  client: 'Codex',
  'client-version': '0.177.3',
  'tested-at': '2026年12月20日',
  selection: '已触发',
  'selection-evidence': '它先读取了 SKILL.md。',
  outcome: '完成',
  'outcome-summary': '写好了公告。',
  naming: '未点名',
  limits: '只运行了一次。',
  task: TASK_TEXT,
  confirmation: [0],
};
const chineseRun = (answers = {}) => formBody('report-run.yml', { ...RUN, ...answers }, 'zh');
const BLOCKED = { 'block-stage': '模型开始之前', 'block-kind': '账号问题', 'block-message': '账户余额不足' };
const said = async (hub, number = 1) => (await hub.comments(number)).map(({ body }) => body).join('\n');
/** Without hidden markers and the author's own text. */
const prose = (comment) => comment.replace(/<!--.*?-->|```[\s\S]*?```/g, '');
const ENGLISH = /[a-z]+ [a-z]+ [a-z]+/i;

test('a Chinese form is refused, warned and accepted in Chinese', async () => {
  const hub = await aGitHub();
  await hub.run('intake', await hub.openIssue(chineseRun({ ...BLOCKED, log: aToken() })));
  const refusal = prose(await said(hub));
  expect(refusal).toMatch(/请先吊销这个凭据.*最终状态是“完成”，但你又说模型根本没有开始。受阻/s);
  expect(refusal).not.toMatch(ENGLISH);

  const { outputs } = await hub.run('intake', await hub.editIssue(1, { body: chineseRun() }));
  expect(outputs).toMatchObject({ valid: 'true', 'pull-request': '2' });
  expect(await said(hub)).toContain('校验已通过。维护者审阅并合并 #2');
  expect(prose(await said(hub))).not.toMatch(ENGLISH);
});

test("an issue gets its form's language, and one with no form the repository's", async () => {
  const hub = await aGitHub({ '.github/ISSUE_TEMPLATE/report-run.yml': issueFormFiles(zh)['report-run.yml'] });
  await hub.intake(await hub.openIssue(runBody({ limits: '' })));
  await hub.intake(await hub.openIssue('能用。', { title: '[Run] release-notes' }));
  expect(await said(hub, 1)).toContain('It has no answer.');
  expect(await said(hub, 2)).toContain('没有读到任何回答');
});

test('both languages give the same report', () => {
  const words = { selection: 'Selected', outcome: 'Complete', naming: 'Unnamed' };
  const { remarks, file } = judge(chineseRun());
  expect(remarks).toEqual([]);
  expect(file).toEqual(judge(runBody({ ...RUN, ...words })).file);
});

test('every option means its own value, in every language', () => {
  for (const { set, options, nothing } of FORMS.flatMap(({ fields }) => fields).filter(({ set }) => set))
    expect(options.map((option) => valueMeant(set, option))).toEqual([
      ...(nothing ? [undefined] : []),
      ...Object.keys(en.vocabulary[set]),
    ]);
});

test('a pre-filled link fills the Chinese form, and its checks are judged in Chinese', () => {
  const plan = aPlan();
  const [{ id, text, checks }] = plan.tasks;
  const link = runFormLink('o/r', { skill: SKILL, client: 'codex', plan: `${plan.id}#${id}`, taskText: text, checks });
  const { task: _, ...own } = { ...RUN, outcome: '部分完成' };
  expect(
    judge(issueFromLink(link, { ...own, checks: `是: ${checks[0]}\n？：2` }, 'zh').body, [plan]).remarks,
  ).toMatchObject([{ where: '检查项', remedy: expect.stringContaining('问号') }]);
  const { file } = judge(issueFromLink(link, { ...own, checks: '是：1\n否：2' }, 'zh').body, [plan]);
  expect(file.runs[0].outcome.checks.map(({ met }) => met)).toEqual([true, false]);
});

test("a rule's finding is told in Chinese, at its question or its line", () => {
  expect(judge(chineseRun({ 'skill-commit': 'main' })).remarks).toMatchObject([
    { where: 'Skill 的 commit', message: expect.stringMatching(/^这一项是 "main"/) },
  ]);
  const json = JSON.stringify({ ...aReport(), limits: undefined }, null, 2);
  expect(judge(formBody('paste-json.yml', { json, confirmation: [0] }, 'zh')).remarks).toMatchObject([
    { where: 'JSON 第 1 行', message: expect.stringMatching(/\p{Script=Han}/u) },
  ]);
});
