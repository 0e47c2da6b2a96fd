import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import type * as results from '../../results/index.js';
import { briefOf, type Observation, type Status, statusesOf, tallyOf, totalOf } from '../../results/index.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import type * as en from '../en/evidence.js';
import { percent } from '../numbers.js';
import { factors, layers, scoreAreas, staleReasons, states } from './terms.js';
import { allOf, t } from './words.js';

const STATUSES: Record<Status, string> = {
  found: '已发现',
  'not-found': '未发现',
  identical: '完整安装',
  present: '已安装',
  differs: '安装后与来源不一致',
  misplaced: '装错了目录',
  missing: '未装上',
  full: '完整列出',
  shortened: '列出时描述被截断',
  'name-only': '仅列出名称',
  hidden: '按 Skill 的设置隐藏',
  absent: '未列出',
  selected: '触发',
  'not-selected': '未触发',
  attempted: '调用了但未加载',
  complete: '完成',
  partial: '部分完成',
  failed: '失败',
  'awaiting-input': '停在提问上',
  account: '因登录或额度受阻',
  platform: '因服务中断受阻',
  local: '因本机问题受阻',
  unknown: '因不明原因受阻',
};

const STATUSES_IN: { [Name in results.CountName]?: Partial<typeof STATUSES> } = {
  named: { selected: '点名后加载', 'not-selected': '点名后未加载', attempted: '点名调用了但未加载' },
  unwanted: { selected: '误触发', 'not-selected': '没有误触发', attempted: '误调用但未加载' },
};

export const status: typeof en.status = (count, value) => STATUSES_IN[count]?.[value] ?? STATUSES[value];

export const tally: typeof en.tally = (count, counted) => {
  const isProbed = count === 'discovery' || count === 'install' || count === 'listing';
  const parts = statusesOf(count).flatMap((value) =>
    counted[value] ? t`${counted[value]}${isProbed ? '份' : '次'}${status(count, value)}` : [],
  );
  if (parts.length === 0 || count === 'blocked') return parts.join('，');
  const remark = count === 'weak' ? '（证据较弱）' : count === 'unattributed' ? '（未观察到 Skill 加载）' : '';
  return t`${totalOf(counted)}${isProbed ? '份报告' : '次运行'}中${parts.join('，')}${remark}`;
};

export const clauses: typeof en.clauses = (...parts) => parts.filter(Boolean).join('；');

const tallies = (observations: readonly Observation[]) =>
  clauses(...[...groupBy(observations, ({ count }) => count)].map(([count, own]) => tally(count, tallyOf(own))));

export const seen: typeof en.seen = (observations) => {
  const narrower = tallies(observations.filter((each) => each.narrowed));
  return clauses(tallies(observations.filter((each) => !each.narrowed)), narrower && `缩小范围的任务：${narrower}`);
};

const SHORT: Partial<typeof STATUSES> = {
  differs: '不一致',
  shortened: '描述被截断',
  'name-only': '仅名称',
  hidden: '已隐藏',
  'awaiting-input': '等待输入',
};

export const shortStatus: typeof en.shortStatus = (of) => SHORT[of.status] ?? status(of.count, of.status);

const BRIEFS: Catalogue<results.Brief> = {
  state: ({ state }) => states[state].label,
  listed: () => '已列出',
  status: (of) => SHORT[of.status] ?? STATUSES[of.status],
  'near-misses': ({ unwanted }) => (unwanted > 0 ? `误触发 ${unwanted} 次` : '没有误触发'),
  share: ({ hits, runs, unwanted }) => `${hits}/${runs} 次${unwanted > 0 ? `，误触发 ${unwanted} 次` : ''}`,
  'by-name': ({ hits, runs }) => `点名 ${hits}/${runs} 次`,
  narrower: ({ hits, runs }) => `缩小范围 ${hits}/${runs} 次`,
  weak: ({ hits, runs }) => `弱证据 ${hits}/${runs} 次`,
};

export const brief: typeof en.brief = (view) => wordsFor(BRIEFS, briefOf(view));

export const layerBrief: typeof en.layerBrief = (view) =>
  ['status', 'listed'].includes(briefOf(view).code) ? brief(view) : `${layers[view.layer].label}：${brief(view)}`;

export const evidence: typeof en.evidence = (view) => seen(view.seen) || brief(view);

const NOTES: Catalogue<results.LayerNote> = {
  'retested-narrower': () => '已缩小范围复测',
  'retested-after-fix': () => '已在修复后复测',
  'newer-version': (note) => t`在${version(note.version)}上：${seen(note.seen)}`,
};

export const notes: typeof en.notes = (view) => view.notes.map((note) => wordsFor(NOTES, note));

export const version: typeof en.version = (number) => number ?? '未知版本';

export const client: typeof en.client = (of) => clientLabel(of.name) + (of.version ? ` ${of.version}` : '（版本未知）');

export const stale: typeof en.stale = (reasons) =>
  reasons.length === 0 ? '' : `已过时：${reasons.map((reason) => staleReasons[reason].label).join('、')}`;

export const rateCaveat = '比例只适用于这些任务。';

export const share: typeof en.share = (expect, { hits, runs, rate }) =>
  `${runs} 次运行中 ${hits} 次${expect === 'select' ? '触发' : '没有误触发'}` +
  (rate ? `（${percent(rate.value)}%，95% 置信区间 ${percent(rate.low)}–${percent(rate.high)}%）` : '');

export const retest: typeof en.retest = ({ as, seen: observations }) => {
  const how = { narrowed: '任务缩小了范围，并非完整任务', repeat: '原样重测', 'after-fix': '修复后重测' }[as];
  return `${how}：${(as === 'narrowed' ? tallies : seen)(observations) || '没有可计入的结果'}`;
};

export const factorList: typeof en.factorList = (list) => allOf(list.map((factor) => factors[factor]));

export const notStated = '未注明';

export const disagreement: typeof en.disagreement = (of) => clauses(tally(of.count, of.tally), explanation(of));

export const explanation: typeof en.explanation = ({ by, alsoBy, afterFix }) =>
  clauses(
    by.length > 0
      ? t`结果随${factorList(by)}而不同${alsoBy.length > 0 ? t`，按${factorList(alsoBy)}区分也一样` : ''}`
      : '报告注明的任务、修订版本、使用方式、操作系统、模型、同时安装的 Skill 和安装方式都解释不了这一差异',
    afterFix && '其中一部分是修复之后的结果',
  );

export const exceptions: typeof en.exceptions = (named, usual) => `${named + usual} 组中有 ${named} 组与其余不同`;

export const evenPairs: typeof en.evenPairs = (count) =>
  `有 ${count} 个任务未列出：装与不装 Skill，通过的检查项一样多。`;

export const regression: typeof en.regression = ({ before, after, alsoChanged, recoveredIn }) =>
  clauses(
    t`在${version(before.version)}上${evidence(before)}，到了${version(after.version)}则是${evidence(after)}`,
    alsoChanged.length > 0 && t`${factorList(alsoChanged)}也有变化`,
    recoveredIn && t`已在${recoveredIn}恢复`,
  );

export const score: typeof en.score = ({ areas, total, outOf }) => {
  if (areas.every(({ points }) => points === null)) return '只有评语，属个人评价';
  const parts = areas.map(
    (each) => t`${scoreAreas[each.area]}${each.points === null ? '未评分' : `${each.points}/${each.outOf}`}`,
  );
  return `${total} 分，满分 ${outOf}（${parts.join('，')}），属个人评价`;
};

const JUDGES = { machine: '程序', model: '模型', person: '人工', unstated: '未注明的一方' };

export const judge: typeof en.judge = ({ by, model }) => JUDGES[by ?? 'unstated'] + (model ? `（${model}）` : '');

export const judges: typeof en.judges = (all) => all.map((each) => `${each.checks} 项由${judge(each)}评判`).join('，');
