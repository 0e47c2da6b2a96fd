import type { Term } from '../../format/vocabulary.js';
import type * as en from '../en/terms.js';

const term = (label: string, meaning: string): Term => ({ label, meaning });

export const layers: typeof en.layers = {
  discovery: term('发现', '安装器的命令能找到这个 Skill。'),
  install: term('安装', '文件装到了客户端会读取的位置。'),
  listing: term('列出', '客户端把这个 Skill 提供给了模型。'),
  selection: term('触发', '模型会自己选用这个 Skill，而且只在该用的时候用。'),
  outcome: term('完成', '加载 Skill 之后，任务做完了。'),
};

export const states: typeof en.states = {
  passed: term('正常', '每次测试都符合预期。'),
  partial: term('部分正常', '没有失败，但有所缺失或尚未了结。'),
  mixed: term('时好时坏', '有时失败，有时成功。'),
  failed: term('失败', '每次测试都失败了。'),
  narrowed: term('仅限缩小的任务', '只有缩小范围后的任务通过了，完整任务还没有。'),
  named: term('点名调用', '点名时能加载，但还没有人见过模型自己选用它。'),
  weak: term('证据较弱', '观察到了一些情况，但不足以说明这个环节。'),
  blocked: term('受阻', '测试被外部因素中断，这与 Skill 本身无关。'),
  planned: term('待测', '任务已发布，还没有人提交报告。'),
  untested: term('未测试', '还没有人提交报告。'),
  stale: term('已过时', '测试时间太久，或者客户端、Skill 此后有了变化。'),
};

export const staleReasons: typeof en.staleReasons = {
  age: term('时间太久', '距离测试的时间超过了本报告库接受的期限。'),
  client: term('客户端版本太旧', '本报告库要求在更新的客户端版本上复测。'),
  skill: term('Skill 已改动', '测试的不是这个 Skill 当前的修订版本。'),
};

export const counts: typeof en.counts = {
  ...layers,
  selection: term('自动触发', '任务是对话的第一条消息，记录的是原文，且没有暗示这个 Skill。'),
  named: term('点名调用', '任务点名了这个 Skill。'),
  unwanted: term('不应触发的任务', '任务看似相关，但不该用到这个 Skill。'),
  weak: term('证据较弱', '任务只有概述、暗示了这个 Skill，或者不是第一条消息。'),
  unattributed: term('无法归因', '没有观察到 Skill 加载的那些任务的结果。'),
  blocked: states.blocked,
};

export const queueStatuses: typeof en.queueStatuses = {
  planned: term('待测', '还没有人在这个客户端里运行过。'),
  reported: term('已有报告', '有人运行过，但不代表通过了。'),
  retest: term('待复测', '相关报告都已过时。'),
};

export const factors: typeof en.factors = {
  task: '任务',
  digest: 'Skill 的修订版本',
  surface: '使用方式',
  os: '操作系统',
  model: '模型',
  company: '同时安装的 Skill',
  route: '安装方式',
};

export const measures: typeof en.measures = { checks: '满足的检查项', seconds: '耗时（秒）', tokens: 'token 用量' };

export const scoreAreas: typeof en.scoreAreas = { install: '安装', trigger: '触发', output: '输出', docs: '文档' };

export const wordingFindings: typeof en.wordingFindings = {
  clean: '符合预期',
  missed: '漏触发',
  'over-triggered': '误触发',
};
