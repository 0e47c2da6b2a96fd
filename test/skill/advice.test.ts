import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ADVICE_RULES } from '../../src/skill/advice/index.js';
import { diagnose } from '../../src/skill/doctor.js';
import { skillText } from '../support/broken-skills.js';
import { aFolder } from '../support/folders.js';

function examine({
  description = 'Writes release notes.',
  fields = [],
  body = 'Be brief.\n',
  files = {},
  sibling,
  doctor,
}) {
  const root = aFolder({
    'notes/SKILL.md': skillText(['name: notes', `description: ${description}`, ...fields], body),
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`notes/${path}`, text])),
    ...(sibling && {
      'other/SKILL.md': skillText(
        ['name: other', `description: ${sibling.description ?? 'Draws maps.'}`],
        sibling.body,
      ),
    }),
  });
  return diagnose(join(root, 'notes'), { doctor })[0];
}

const lines = (count, text = 'Step') => Array.from({ length: count }, (_, index) => `${text} ${index}\n`).join('');
const sections = ['安装', '用法', '限制'].map((title) => `## ${title}\n${lines(40)}`).join('');
const withReference = (text) => ({ body: 'See [it](references/a.md).', files: { 'references/a.md': text } });
const chain = { body: 'See [a](a.md).', files: { 'a.md': 'See [b](b.md).', 'b.md': 'B' } };
const block = lines(8, 'Check the working tree before you begin, step');

const FIRES = [
  ['long-description', { description: 'a'.repeat(1000), fields: [`when_to_use: ${'b'.repeat(537)}`] }],
  ['long-description', { doctor: { descriptionCharacters: 10 } }],
  ['overlapping-description', { sibling: { description: 'Writes the notes of a release or version.' } }],
  [
    'overlapping-description',
    { description: '生成中文周报和月度总结', sibling: { description: '撰写中文周报与月度总结材料' } },
  ],
  [
    'overlapping-description',
    { description: '主题库，皮肤，配色。"中国风网页"', sibling: { description: '设计规范，生成界面。"中国风网页"' } },
  ],
  ['unguarded-side-effect', { description: 'Deploys the app to production.' }],
  ['unguarded-side-effect', { description: 'Use when asked to send an invoice to a customer.' }],
  ['unguarded-side-effect', { description: '清理并删除过期的数据库备份。' }],
  ['unguarded-side-effect', { body: '```sh\nterraform destroy\n```\n' }],
  ['unguarded-side-effect', { description: '不用登录控制台，一键部署到生产环境。' }],
  ['unguarded-side-effect', { description: 'Tracks builds. It sends Slack messages.' }],
  ['missing-file', { body: 'See [the guide](docs/guide.md#top "Guide").' }],
  ['missing-file', { body: 'See [the guide][1].\n\n[1]: guide.md' }],
  ['missing-file', { body: 'Read `references/gone.md`.' }],
  ['missing-file', { body: 'Read FORMS.md first.', files: { 'forms.md': '' } }],
  ['missing-file', { body: 'See [that](../other/SKILL.md).', sibling: {} }],
  ['long-body', { body: lines(501) }],
  ['long-body', { body: '字'.repeat(5500) }],
  ['long-body', { body: lines(11), doctor: { bodyLines: 10 } }],
  ['unlinked-file', { body: '见references/模板.md', files: { 'references/模板.md': '', 'references/b.md': '' } }],
  ['nested-reference', chain],
  ['no-contents', withReference(sections)],
  ['backslash-path', { body: 'Run `scripts\\build.py`.', files: { 'scripts/build.py': '' } }],
  ['backslash-path', { body: '运行scripts\\build.py', files: { 'scripts/build.py': '' } }],
  ['emphatic-wall', { body: lines(6, 'ALWAYS do') }],
  ['emphatic-wall', { body: lines(6, '严禁跳过') }],
  ['repeated-block', { body: `Mine.\n\n${block}`, sibling: { body: `${block}\nTheirs.` } }],
];

test.each(FIRES)('%s is the one finding of case %#, and costs its weight', (rule, skill) => {
  const { findings, score } = examine(skill);
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
  expect(score).toBe(100 - ADVICE_RULES.find(({ id }) => id === rule).weight);
});

test('every rule has a case, and the weights add up to 100', () => {
  expect(new Set(FIRES.map(([rule]) => rule))).toEqual(new Set(ADVICE_RULES.map(({ id }) => id)));
  expect(ADVICE_RULES.reduce((sum, { weight }) => sum + weight, 0)).toBe(100);
});

test.each(
  Object.entries({
    'a skill in Chinese': { description: '写周报。当用户要"写周报"时使用。', body: lines(9, '必须核对，不要编造') },
    'siblings that share only stock phrases': {
      description: 'Use this skill when the user asks for notes.',
      sibling: { description: 'Use this skill when the user asks for maps.' },
    },
    'a denied side effect': {
      description: 'Drafts replies. It does not send them. 不会发送或删除邮件。',
      body: 'Never run `git push`.',
    },
    'an edit inside a document': { description: 'Merges PDFs and deletes pages.' },
    'words that only look like acts': { description: '撰写工作部署会议纪要，由用户自己发送。删除重复的句子。' },
    'a block of forbidden commands': { body: 'Never run these:\n\n```sh\ngit push --force\n```\n' },
    'a contents list in Chinese numbers': withReference(`一、安装\n二、用法\n三、限制\n\n${sections}`),
    'a contents title with a picture': withReference(`## 📑 目录\n\n${sections}`),
    'a noun': { description: 'Explains deployment logs and 部署文档.' },
    'links that name no file of the skill': {
      body: '[a](https://example.com/a.md) [b](#b) [c](URL) `[d](d.md)` `src/app.ts` [e]({dir}/e.md)\n```\n[f](f.md)\n```',
    },
    'an encoded link': { body: '[a](%E6%A8%A1%E6%9D%BF%20a.md)', files: { '模板 a.md': '' } },
    'files reached by their folder or an import': {
      body: 'Pick one from `themes/`, then run scripts/a.py.',
      files: {
        'themes/x.md': '',
        'scripts/a.py': 'from util import b',
        'scripts/util.py': '',
        LICENSE: '',
        'evals/evals.json': '',
      },
    },
    'a nested reference that SKILL.md links to as well': { ...chain, body: 'See a.md and b.md.' },
    'a deeper limit': { ...chain, doctor: { referenceDepth: 2 } },
    'a contents list with no English title': withReference(`- 安装\n- 用法\n- 限制\n\n${sections}`),
    'a reference of just 100 lines': withReference(lines(100)),
    'a long template': { body: 'Copy a-template.md.', files: { 'a-template.md': sections } },
    'backslashes that are no path of the skill': {
      body: 'C:\\Tools\\scripts\\a.py, "one\\ntwo.md", \\d+\\.\\w and a\\_b.md',
    },
    'a body of just 500 lines': { body: lines(500) },
    'scattered emphasis': { body: `NEVER guess.\n${lines(10)}`.repeat(8) },
    'a shared heading': { body: '## Usage\n', sibling: { body: '## Usage\n' } },
  }),
)('no finding for %s', (_, skill) => {
  expect(examine(skill)).toMatchObject({ score: 100, findings: [] });
});

test('a skill that only a person can start may deploy, and is told which clients still list it', () => {
  const { score, findings } = examine({ description: 'Deploys the app.', fields: ['disable-model-invocation: true'] });
  expect(score).toBe(100);
  expect(findings).toMatchObject([
    { severity: 'note', message: expect.stringMatching(/still listed in Codex 0\.177\.3/) },
  ]);
});

test('a load defect caps the score, whatever the thresholds', () => {
  expect(examine({ description: 'a'.repeat(1025), doctor: { descriptionCharacters: 5000 } }).score).toBe(40);
  expect(examine({ fields: ['allowed-tools: [Read]'] }).score).toBe(80);
});
