import { clientLabel } from '../../format/known-clients.js';
import type * as results from '../../results/index.js';
import { BARS, causeIn, isBad, isFarFromDecided, type Observation } from '../../results/index.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import type * as en from '../en/verdicts.js';
import { percent } from '../numbers.js';
import { cause } from './causes.js';
import { clauses, seen, shortStatus, stale, status } from './evidence.js';
import { layers, states } from './terms.js';
import { vocabulary } from './vocabulary.js';
import { allOf, oneOf, t } from './words.js';

export const verdicts: typeof en.verdicts = {
  pass: { label: '通过', meaning: '能安装，该触发时触发、不该触发时不触发，能完成任务，而且比不装 Skill 做得更好。' },
  'works-with-setup': { label: '需额外配置', meaning: '效果与通过相同，但需要做一些说明里没有写的步骤。' },
  fails: { label: '未通过', meaning: '在所注明的环节失败：多数报告如此，或失败的运行多到不能用偶然来解释。' },
  'in-queue': { label: '暂无结论', meaning: '证据还不够，这并不说明 Skill 的好坏。' },
};

export const summaries: typeof en.summaries = {
  pass: verdicts.pass,
  'works-with-setup': verdicts['works-with-setup'],
  listed: { label: '已列出', meaning: '能安装，客户端也会把它提供给模型。还没有人报告过任务的运行结果。' },
  tried: { label: '已试用', meaning: '运行过任务，但还不足以下结论。' },
  hidden: { label: '需点名', meaning: '它要求不提供给模型，使用时请点名调用。' },
  limited: { label: '受限', meaning: '有一部分内容到不了模型，或者在某些模型、安装方式下会失败。' },
  fails: verdicts.fails,
  installed: { label: '仅安装', meaning: '只运行过安装器，还没有人见过客户端加载它。' },
  blocked: states.blocked,
  planned: states.planned,
  untested: states.untested,
};

const RATES: Record<results.RateName, [runs: string, good: string]> = {
  selected: ['运行', '触发'],
  'called-by-name': ['点名调用', '加载'],
  'stayed-out': ['不应触发的运行', '没有误触发'],
  finished: ['任务', '完成'],
};

const rate = ({ name, hits, runs }: results.Rate) => `${runs} 次${RATES[name][0]}中 ${hits} 次${RATES[name][1]}`;

const gain = (of: results.Gain) =>
  `在 ${of.pairs} 组对照中满足了 ${percent(of.with)}% 的检查项，不装 Skill 时为 ${percent(of.without)}%`;

const measured = (of: results.Measured) => [...of.rates.map(rate), ...(of.gain ? [gain(of.gain)] : [])];

const WORDINGS = { selected: '应当触发', 'called-by-name': '点名调用', 'stayed-out': '不应触发' };

const NEEDS: Catalogue<results.Need> = {
  install: () => '一次按 README 完成的安装',
  'setup-stated': () => '一份说明安装是否需要额外步骤的报告',
  wordings: ({ name, count }) => `${count} 条${WORDINGS[name]}的提示词`,
  'good-runs': ({ name, count }) => `${count} 次${RATES[name][1]}的运行`,
  pairs: ({ count }) => `${count} 组带检查项的基线对照`,
  'harder-checks': () => '更难的检查项（现有的模型自己几乎都能满足）',
  retests: ({ count }) => `对修复前失败的 ${count} 个任务的复测`,
};

export const need: typeof en.need = (lacking) => wordsFor(NEEDS, lacking);

function because(observations: readonly Observation[]): string {
  const explained = causeIn({ seen: observations.filter(isBad) });
  return explained ? t`，因为${cause(explained)}` : '';
}

const REASONS: Catalogue<results.Reason> = {
  holds: (reason) => {
    const steps = clauses(...reason.setup.map((step) => step.trim().replace(/[.。]$/, '')));
    return [...(steps ? [`安装需要 ${reason.setup.length} 个额外步骤（${steps}）`] : []), ...measured(reason)].join(
      '，',
    );
  },
  'layer-failed': (reason) => seen(reason.seen) + because(reason.seen),
  'low-rate': (reason) => `${rate(reason.rate)}，而通过需要达到 ${percent(BARS[reason.rate.name])}%`,
  'wrong-wording': (reason) =>
    `${rate(reason.rate)}，有 ${reason.wordings} 条提示词在全部 ${reason.runs} 次运行中都不符合预期`,
  'no-gain': (reason) => `${gain(reason.gain)}，提升不到 10 个百分点`,
  undecided: (reason) => {
    const shown = measured(reason).join('，');
    if (shown === '') return `还没有可计入的运行，通过至少需要运行 ${reason.runsToDecide ?? 0} 次`;
    if (isFarFromDecided(reason)) return `${shown}；通过至少还需要运行 ${reason.runsToDecide} 次`;
    const runs = reason.runsToDecide ? `（至少再运行 ${reason.runsToDecide} 次）` : '';
    return t`${shown}；还缺${allOf(reason.needs.map(need))}${runs}`;
  },
};

const ROUTES = { plugin: '以插件安装', global: '全局安装' };

export const setting: typeof en.setting = ({ model, company, route }) =>
  [model && t`使用${model}`, route && ROUTES[route], company === 'beside-others' && '与其他 Skill 共存']
    .filter(Boolean)
    .join('、');

const otherSetting = (other: results.Verdict) =>
  `${other.stale.includes('skill') ? '其他修订版本' : setting(other) || '单独安装'}：${verdictLabel(other)}`;

const NOTES: Catalogue<results.VerdictNote> = {
  minority: ({ seen: outvoted, of }) => {
    const statuses = new Set(outvoted.map((each) => status(each.count, each.status)));
    const systems = new Set(
      outvoted.flatMap(({ report: { client } }) => (client.os ? vocabulary.os[client.os].label : [])),
    );
    const where = systems.size > 0 ? `（${allOf(systems)}）` : '';
    return `${of} 份报告中有 ${outvoted.length} 份${oneOf(statuses)}${where}${because(outvoted)}`;
  },
  'judged-by-name': () => '它按自己的设置对模型隐藏，因此按点名调用来评判',
  replaced: ({ reports }) => `改动之前的 ${reports} 份报告没有计入`,
  'other-settings': (note) => `其他条件下结论不同（${clauses(...new Set(note.verdicts.map(otherSetting)))}）`,
};

export const verdictLabel: typeof en.verdictLabel = (of) =>
  (of.layer ? `${layers[of.layer].label}环节` : '') + verdicts[of.status].label;

export const verdict: typeof en.verdict = (of) => {
  const reason = (setting(of) && t`${setting(of)}时，`) + wordsFor(REASONS, of.reason);
  const isStale = of.stale.length > 0;
  const notes = of.notes.map((note) => wordsFor(NOTES, note));
  return `${verdictLabel(of)}${isStale ? `（${stale(of.stale)}）` : ''}：${clauses(reason, ...notes, isStale && of.status !== 'in-queue' && '需要复测')}。`;
};

export const problem: typeof en.problem = ({ seen: observation, layer }) => {
  if (!observation) return layer === 'selection' ? '触发不符合预期' : '任务完成得不够好';
  return status(observation.count, observation.status) + (observation.cause ? t`，因为${cause(observation)}` : '');
};

export const placeOf: typeof en.placeOf = (of) =>
  clientLabel(of.result.client.name) + (setting(of) && `（${setting(of)}）`);

export const shortProblem: typeof en.shortProblem = ({ seen: observation, layer }) =>
  observation ? shortStatus(observation) : `${layers[layer].label}环节未通过`;
