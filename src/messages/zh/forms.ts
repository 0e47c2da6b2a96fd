import type { forms as en } from '../en/forms.js';

const PUBLIC_AT_ONCE =
  '**Issue 一经提交就是公开的**。请先删掉密钥、邮箱地址和用户名，`skill-compat scrub` 能找出其中的大部分。机器人也会脱敏，但那已经是公开之后了。';

const NOT_TESTED = '未测试';

const SKILL = {
  'skill-name': { label: 'Skill 名称', description: 'SKILL.md 中的 `name`。' },
  'skill-source': {
    label: 'Skill 来源',
    description: '它发布在哪里：GitHub 上的 `owner/repo`、`npm:package` 或 https 地址。',
  },
};

const RUN_QUESTIONS: typeof en.run.questions = {
  ...SKILL,
  'skill-commit': { label: 'Skill 的 commit', description: '你测试的是来源仓库的哪个 commit。不知道可以不填。' },
  client: { label: '客户端', description: (known) => `${known.join('、')}，或其他客户端的名称。` },
  'client-version': {
    label: '客户端版本',
    description: '原样填写 `--version` 的输出。只有从未启动过客户端时才可以不填。',
  },
  'tested-at': { label: '测试日期' },
  os: { label: '操作系统' },
  model: { label: '模型', description: '模型的 id。' },
  surface: { label: '你是怎样使用客户端的？' },
  discovery: { section: '## 第 1、2 个环节：安装', label: '安装器发现这个 Skill 了吗？', nothing: NOT_TESTED },
  installer: { label: '安装器及其版本', description: '回答了上一题就需要填写。' },
  install: { label: '文件装上了吗？', nothing: NOT_TESTED },
  'install-method': { label: '文件是怎样装上的？' },
  listing: { label: '客户端把这个 Skill 提供给模型了吗？', nothing: NOT_TESTED },
  'block-stage': {
    section: '## 受阻\n\n额度用尽或服务中断与 Skill 本身无关。请填在这里，不要记为失败。',
    label: '测试是否被外部因素中断？',
    description: '客户端自行恢复了的错误不算。',
    nothing: '没有中断',
  },
  'block-kind': { label: '中断的原因是什么？' },
  'block-message': { label: '导致中断的报错', description: '照客户端显示的原文填写。测试被中断时必填。' },
  selection: {
    section: '## 第 3、4 个环节：运行\n\n如果没有发送任务，请直接跳到“这份报告不能说明什么？”。',
    label: '客户端触发这个 Skill 了吗？',
    nothing: NOT_TESTED,
  },
  'selection-evidence': {
    label: '你是怎么判断的？',
    description: '例如一次工具调用、一次文件读取，或者模型自己的说法。回答了上一题就需要填写。',
  },
  outcome: {
    label: '最终状态',
    description: `如果运行被外部因素中断，或者你没有评判结果，请保持“${NOT_TESTED}”。`,
    nothing: NOT_TESTED,
  },
  'outcome-summary': { label: '交付了什么，还缺什么？', description: '选了最终状态就需要填写。' },
  checks: {
    label: '检查项',
    description:
      '每行一项。结果满足的以 `是：` 开头，不满足的以 `否：` 开头。计划中的任务需要评判全部检查项，写序号即可，例如 `是：1`。',
    placeholder: '是：写明了版本号。\n否：不超过 100 字。',
  },
  limits: {
    section: '## 局限',
    label: '这份报告不能说明什么？',
    description: '至少写一条，每行一条。',
    placeholder: '只测了一个任务，只运行了一次。',
  },
  log: { label: '日志节选', description: '能佐证上述回答的几行日志。' },
  follows: { label: '本次复测针对的报告', description: '那份报告的 id。不是复测就不填。' },
  'follows-as': { label: '属于哪一种复测？' },
  plan: {
    section: '## 任务\n\n如果只是安装了 Skill，这一部分不用填。',
    label: '计划中的任务',
    description: '如果运行的是队列中的任务，请填写 `<计划 id>#<任务 id>`。它的输入文件必须先放进项目。',
  },
  expect: {
    label: '这个任务本该触发 Skill 吗？',
    description: '有些任务看似相关，却不该用到这个 Skill。计划中的任务已经写明，不用再选。',
  },
  naming: {
    label: '任务是否提到了这个 Skill？',
    description: '只有没提到它的任务，才能说明客户端会自动触发它。',
  },
  fidelity: { label: '下面的任务是原文吗？' },
  context: { label: '模型还拿到了什么？', description: '附件、打开的文件或之前的消息。' },
  circumstances: {
    label: '是否有以下情况？',
    boxes: { 'later-turn': '这个任务不是对话的第一条消息。', author: '我是这个 Skill 的作者。' },
  },
  task: { label: '你发送的任务', description: '请原样粘贴。代码块和标题都会保留。' },
  confirmation: {
    label: '提交报告之前',
    boxes: { confirmed: '我确实做了这次测试，并且检查过回答中没有隐私信息。' },
  },
};

const JSON_QUESTIONS: typeof en.json.questions = {
  json: {
    label: 'JSON 格式的报告或计划',
    description: '一个完整的文件。可以先用 `skill-compat validate <file>` 校验。',
  },
  confirmation: {
    label: '提交文件之前',
    boxes: { confirmed: '其中每个结果都来自真实的运行，并且我检查过其中没有隐私信息。' },
  },
};

const TASK_QUESTIONS: typeof en.task.questions = {
  ...SKILL,
  purpose: { label: '这个任务要测什么？', description: '用几个词概括。', placeholder: '撰写版本发布公告' },
  expect: { label: '这个任务应当触发 Skill 吗？', description: '有些任务看似相关，却不该用到这个 Skill。' },
  files: {
    label: '输入文件',
    description: '任务开始前放进项目的文本文件。每个文件以 `=== changes.txt ===` 这样的一行开头。',
    placeholder: '=== changes.txt ===\nfeat: 支持导出 CSV\nchore: 升级 eslint',
  },
  checks: {
    label: '好的结果应该满足什么？',
    description:
      '三到五个人人都能核对的检查项，每行一项。普通的句子由人或模型评判，下面这些由程序判定：`contains: CSV`、`matches: v\\d+`、`valid-json`、`file-exists: notes.md`、`tool-used: write` 和 `command: npm test`。前三种也可以检查文件，加上 `not` 表示取反，例如 `not contains in notes.md: eslint`。',
    placeholder: '每一行客户都看得懂。\ncontains: CSV\nnot contains: eslint',
  },
  clients: { label: '希望在哪些客户端上测试', description: '用逗号分隔。不填表示本报告库的全部客户端。' },
  allow: {
    label: '任务需要哪些权限？',
    description: '自动检查项需要的权限会自动加上。',
    boxes: { write: '写文件', network: '联网', commands: '执行命令' },
  },
  task: { label: '要发送的任务', description: '按用户真实的说法写出原文，不能提到 Skill 的名称。' },
  confirmation: { label: '提议任务之前', boxes: { confirmed: '我检查过任务中没有隐私信息。' } },
};

/** Intake finds each answer by its label, so never reword a label that was released. */
export const forms: typeof en = {
  run: {
    name: '报告一次运行',
    description: '说说你在某个客户端里试用一个 Skill 的结果。失败和成功同样欢迎。',
    introduction: `每份报告只针对一个 Skill、一个客户端的一个版本。只填你亲眼看到的，其余保持“${NOT_TESTED}”。\n\n${PUBLIC_AT_ONCE}`,
    questions: RUN_QUESTIONS,
  },
  json: {
    name: '粘贴 JSON 报告或计划',
    description: '提交 skill-compat 生成的文件，或者你手写的文件。',
    introduction: PUBLIC_AT_ONCE,
    questions: JSON_QUESTIONS,
  },
  task: {
    name: '提议一个任务',
    description: '在有人运行之前，先公开任务和它的检查项。',
    introduction: `计划中的任务不含结果。合并之后，任何人都可以运行它并提交报告。\n\n${PUBLIC_AT_ONCE}`,
    questions: TASK_QUESTIONS,
  },
};
