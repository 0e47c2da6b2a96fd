import type * as en from '../en/guide.js';

export const methodPage: typeof en.methodPage = {
  description: '本站的结果是如何收集和统计的。',
  title: '结果从何而来',
  lead: 'Agent Skill 是一个带有 `SKILL.md` 的目录，里面是客户端可以交给模型的操作说明。测试者在某个客户端的某个确切版本里试用 Skill，再把看到的情况写成报告。本站只统计这些报告，没有任何结果是手写的。',
  layers: '任何一个环节都可能出问题',
  example:
    '假设你装了一个写发布说明的 Skill，然后输入“发个 2.0 版本的公告”。下面每个环节都得顺利，而且各自需要单独的证据。',
  probed:
    '前三个环节不需要账号就能检查，所以常常是前三个已知、后两个未知。客户端几乎每天都在发新版，因此 Skill 页面会注明每个环节的证据来自哪个版本。',
  listing: '模型能看到什么',
  listingText:
    '模型是从一份由名称和描述组成的列表里挑选 Skill 的。客户端留给这份列表的空间有限，可能截断描述，甚至整段省略。“仅名称”的 Skill 点名时仍能加载，但模型只能凭名称判断要不要用它。',
  summaries: '一个词概括 Skill 在客户端里的表现',
  summariesText: '总览、Skill 页面和徽章的说法一致：有结论时给出结论，否则说明已经观察到了哪一步。',
  marks: '各环节标记的含义',
  untested: '没有观察到的就显示为未测试，绝不用其他环节或其他客户端的结果来推断。',
  counts: '怎样才算触发',
  countsText:
    '“使用 release-notes 这个 Skill”只能说明它可以加载，不能说明模型会自己选用它。所以触发情况按任务的提法分开统计。',
  finished:
    '模型不靠 Skill 也常常能完成任务，所以只有观察到 Skill 加载，任务才计入完成。本站只会写“3 次运行中 2 次触发”，不会写“支持”。满十次运行才给出百分比，并附上 95% Wilson 置信区间，且只适用于这些任务。',
  verdicts: '结论',
  verdictsText: (select, ignore) =>
    `**触发测试集**至少包含 ${select} 条应当触发的提示词，以及 ${ignore} 条看似相关但不应触发的提示词。**基线**是在不装 Skill 的情况下运行同一个任务。结论由这两者得出，只针对 Skill 的一个修订版本、客户端的一个版本、一个模型和一种安装方式，并区分单独安装还是与其他 Skill 共存。`,
  bars: (selected, finished) =>
    `要通过，触发与否须在 ${selected}% 的运行中符合预期，任务完成率须达到 ${finished}%。单次运行说明不了问题。25 分制的评分只是测试者的个人评价，不影响任何统计和结论。`,
  stale: '证据只增不减，但会过时',
  staleText: (days) =>
    `后来的通过不会抹掉之前的失败，两者会并排显示。缩小范围的任务通过了，不代表完整任务通过。撤回的报告仍可阅读，但不计入统计。过时的证据带有斜线底纹，并会回到[待测队列]等待复测。本报告库接受的期限是 ${days} 天。`,
  trust: '可信到什么程度',
  trustText:
    '每份报告合并前都会检查是否自相矛盾、是否含有凭据，但不要求有人复现。报告会写明来源、局限和重现方法。如果你的结果不一样，欢迎[提交报告]。本站的任何内容都不表示某个 Skill 可以安全运行。',
};

export const dataPage: typeof en.dataPage = {
  description: 'JSON 格式的结果，以及 Schema 和徽章。',
  title: '数据与徽章',
  lead: '本站的所有内容都有对应的静态 JSON，地址不会随报告增多而改变。版本 1 只会增加字段，不会删除。',
  table: 'JSON 文件',
  columns: ['内容', '示例', 'JSON Schema'],
  index: '所有 Skill 和客户端及其地址',
  skill: '某个 Skill 的结果',
  client: '某个客户端的结果',
  queue: '待测队列',
  report: '单份报告',
  registry: '整个报告库',
  noneYet: '暂无',
  schemas: '[计划]和[配置文件]也有各自的 Schema。',
  terminal: '在终端里查询',
  terminalText: '命令行可以像读取本地目录一样读取本站，并输出表格、JSON、CSV 或 Markdown。',
  command: '命令',
  readme: '放进 README',
  readmeText:
    '每个 Skill 页面的末尾都有徽章及其 Markdown：一个汇总所有客户端，另外每个客户端各有一个。如果想要表格，把下面两行放进 README，需要更新时运行命令即可。',
  twoLines: '这两行',
  readmeCommand: '更新 README 的命令',
};
