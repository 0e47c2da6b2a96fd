import type * as en from '../en/site.js';
import { t } from './words.js';

export * from './causes.js';
export * from './evidence.js';
export * from './guide.js';
export * from './plans.js';
export * from './terms.js';
export * from './verdicts.js';
export { vocabulary } from './vocabulary.js';
export { allOf } from './words.js';

const NOUNS: Record<en.Noun, [measure: string, noun: string]> = {
  skill: ['个', 'Skill'],
  report: ['份', '报告'],
  task: ['个', '任务'],
  run: ['次', '运行'],
  version: ['个', '版本'],
  regression: ['处', '退化'],
  failure: ['次', '失败'],
  retest: ['次', '复测'],
  score: ['份', '评分'],
  group: ['组', '结果'],
  wording: ['条', '提示词'],
  pair: ['组', '对照'],
};

export const counted: typeof en.counted = (count, noun) => t`${count}${NOUNS[noun][0]}${NOUNS[noun][1]}`;

export const frame: typeof en.frame = {
  title: 'Agent Skill 兼容性',
  skip: '跳到正文',
  navigation: '站点导航',
  skills: 'Skill',
  queue: '待测队列',
  method: '方法',
  data: '数据',
  add: '提交报告',
  caveat: '通过校验不等于已被复现，凭据扫描也代替不了人工阅读。中文界面由模型撰写。',
  built: (day) => `由 skill-compat 生成于 ${day}。`,
  licences: '许可证',
};

export const lists: typeof en.lists = {
  search: '搜索',
  clear: '清除',
  moreFilters: '更多筛选',
  showMore: '显示更多',
  pages: '分页',
  next: '下一页',
  range: (from, to, all) => `第 ${from}–${to} 个，共 ${all}`,
  none: (noun) => t`没有匹配的${NOUNS[noun][1]}。试试减少关键词，或清除筛选条件。`,
  rest: (count, noun) => t`还有${counted(count, noun)}未显示，完整内容见这个 Skill 的报告和 JSON。`,
  andMore: (count) => `，另有 ${count} 份`,
  comma: '、',
  aside: (text) => `（${text}）`,
  key: '图例',
  explain: '图例说明',
};

export const filters: typeof en.filters = {
  client: { label: '客户端', any: '全部客户端' },
  verdict: { label: '结论', any: '全部结论' },
  source: { label: '来源', any: '全部来源' },
  layer: { label: '环节', any: '全部环节' },
  status: { label: '状态', any: '全部状态' },
  setting: { label: '问题出现于', any: '任何条件' },
  view: { label: '只看', any: '全部 Skill' },
};

export const overview: typeof en.overview = {
  description: '各个 Agent Skill 在各个客户端里的实测结果及证据。',
  title: '这个 Skill 在我的客户端里能用吗？',
  lead: (skills, reports) =>
    `${skills} 个 Skill 的实测结果，来自 ${reports} 份报告。被列出不等于会触发，会触发也不等于能完成任务。`,
  searchHint: '名称或用途，比如“表格”',
  skill: 'Skill',
  table: '各客户端中的 Skill',
  clients: '客户端',
  differences: '客户端之间的差异',
  regressions: '新版本中的退化',
  rarer: (count) => `另外 ${count} 种较少见的问题`,
  someModels: '部分模型',
  regressed: '不如旧版本',
};

export const firstSteps: typeof en.firstSteps = {
  title: '还没有报告',
  lead: '这个报告库会展示 Agent Skill 在客户端里的实测结果：能否被发现、安装、列出、触发，以及任务是否完成。可以从下面三件事做起。[了解方法]',
  probe: { label: '探测一个 Skill', meaning: '看它能否安装、会不会提供给模型。不需要账号。' },
  report: { label: '报告你看到的结果', meaning: '已经试过某个 Skill？一个任务、一次运行就够了，失败的结果同样有用。' },
  plan: { label: '发布一份计划', meaning: '先写好任务和检查项，任何人都可以照着运行。' },
  probeCommand: '探测命令',
  planCommand: '创建计划的命令',
  folders: (reports, plans) => `报告存放在 \`${reports}/\`，计划存放在 \`${plans}/\`。下次生成站点时就会显示在这里。`,
};

export const skillPage: typeof en.skillPage = {
  description: (name, source) => t`来自${source}的${name}在各个客户端里的实测结果。`,
  from: '来源：',
  where: '在哪里能用',
  noVerdict: '尚无结论',
  forUser: '给使用者',
  forAuthor: '给作者',
  install: '安装',
  installFor: '安装到',
  installCommand: '安装命令',
  readFirst: '这条命令安装的是来源中最新的修订版本。使用别人的 Skill 之前，请先读一遍。',
  noCommand: '安装方法见它的来源。',
  evidence: '证据',
  versions: '各客户端的各个版本',
  plans: '计划中的任务',
  noPlans: '这个 Skill 还没有发布任务。',
  reports: '报告',
  noReports: '还没有人提交过这个 Skill 的报告。',
  searchHint: '版本、模型、操作系统、内容哈希或报告人',
  tested: '测试日期',
  seen: '观察结果',
  withdrawn: '已撤回，不计入任何统计',
  nothingCounts: '没有可计入的结果',
  badges: '徽章',
  badgeFor: '徽章范围',
  badgeMarkdown: '徽章的 Markdown',
  regressionAt: (layer) => `“${layer}”环节出现退化：`,
};

export const detail: typeof en.detail = {
  title: (client) => t`${client}详情`,
  judged: '评判方',
  needed: '还缺',
  retests: '复测',
  fellShort: '未达预期之处',
  notRetested: '尚未复测',
  retestIn: (client, words) => t`在${client}中复测，${words}`,
  disagree: '报告之间的分歧',
  happened: '结果',
  battery: '触发测试集',
  wording: '提示词',
  nearMiss: '不应触发的任务',
  inexact: '不是以原文、无暗示的第一条消息发送的',
  report: '报告',
  interval: '条形上的线段表示置信区间。',
  baseline: '与基线对比',
  pairRuns: (withSkill, without) => `装 Skill 运行 ${withSkill} 次，不装运行 ${without} 次`,
  measure: (label, of) => `${label}${of ? `（共 ${of} 项）` : ''}：`,
  with: (mean) => `装 Skill：${mean}`,
  without: (mean) => `不装：${mean}`,
  spread: '数值为多次运行的平均值 ± 一个标准差，条形上的线段即为该范围。',
  scores: '评分',
  total: (total, outOf) => `**${total} 分（满分 ${outOf}）**，属个人评价`,
  notesOnly: '**只有评语**，属个人评价',
  points: (area, points, outOf) => `${area}：${points === null ? '未评分' : `${points}/${outOf}`}`,
};

export const clientPage: typeof en.clientPage = {
  description: (client) => t`Agent Skill 在${client}里的实测结果。`,
  noReports: '还没有人提交过这个客户端的报告。',
  lead: (reports, version) =>
    t`各环节最新的证据，来自${reports}份报告。除单元格另有注明外，均测于${version}。这里没有列出的 Skill 尚未测试。`,
  neverStarted: 'skill-compat 无法启动这个客户端，所以探测只能说明安装器把文件放在了哪里。',
  whatToTest: (client) => t`${client}的待测任务`,
  problems: '存在的问题',
  usual: '常规的安装和使用方式',
};

export const queuePage: typeof en.queuePage = {
  description: '等待测试的任务。',
  title: '我可以测什么？',
  lead: '装好 Skill，把任务一字不改地作为第一条消息发出去，再报告结果。也可以用命令一次跑完整份计划。任务和检查项都先发布、后运行，它们本身不是测试结果。',
  due: (count) => `${count} 个过时的结果等待复测`,
  searchHint: 'Skill、计划或任务中的词',
  empty: '目前没有待测任务。可以用 `skill-compat new` 写一份计划。',
  propose: '提议新任务',
  task: (id) => t`任务${id}`,
  command: '命令',
  files: '输入文件',
  file: (path) => t`文件${path}`,
  checks: '检查项',
  byMachine: (words) => `自动判定：${words}`,
  waiting: '待测。选择客户端以提交报告：',
  reportIt: '提交报告',
  issueForm: '用 issue 表单提交',
  byHand: (clients) => t`skill-compat 无法启动${clients}，请在其中手动发送任务。`,
  retest: (client) => t`复测${client}`,
  repeat: '请在当前版本上重测：',
  notCommitted: '尚未提交到仓库。',
  published: (day, commit, shallow) => `${shallow ? '最晚' : ''}发布于 ${day}（[${commit}]）。`,
  planDescription: (skill) => t`${skill}的测试计划。`,
  planFor: '测试计划：',
  asks: (repeats, baseline) =>
    `每个任务运行 ${repeats} 次${baseline ? '，并在不装 Skill 的情况下运行基线' : ''}。计划中不含测试结果。`,
  beside: (sets) => `同时安装：${sets}。`,
  planFile: '查看文件',
  withdrawn: '已撤回：',
};
