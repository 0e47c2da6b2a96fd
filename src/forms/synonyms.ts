import { squash } from '../format/spelling.js';
import { type Term, type ValueOf, type Vocabulary, valuesOf } from '../format/vocabulary.js';
import { MESSAGES } from '../messages/languages.js';

/**
 * What people write in place of an option, separated by commas. Only words with one meaning are here: "Works" or an
 * install's "成功" could be several options, so their author is asked.
 */
const SYNONYMS: { [Set in keyof Vocabulary]?: Partial<Record<ValueOf<Set>, string>> } = {
  discovery: { found: 'yes,是,找到,已找到,找到了', 'not-found': 'no,否,未找到,没找到,找不到' },
  install: {
    identical: '一致,完全一致',
    present: 'yes,是,存在',
    differs: '不一致',
    misplaced: '位置错误',
    missing: 'no,否,缺失',
  },
  listing: {
    full: 'full,完整',
    shortened: 'truncated,截断,被截断',
    'name-only': '只有名称',
    hidden: '隐藏',
  },
  selection: {
    selected: 'yes,triggered,是,选中,已选中,已选用,触发,已触发,触发了',
    'not-selected': 'no,not triggered,否,未选中,未选用,未触发,没触发,没有触发',
  },
  outcome: {
    complete: 'completed,success,passed,完成,已完成,成功,通过',
    partial: 'partly,partially complete,部分,部分完成,部分成功',
    failed: 'fail,failure,失败',
    'awaiting-input': '等待输入,等待用户输入',
  },
  blockKind: { account: '账号,账户', platform: '平台', local: '本地,本机' },
  fidelity: { verbatim: 'yes,是,原文,逐字', 'summary-only': 'no,summary,否,摘要' },
  naming: { unnamed: '未点名', hinted: '暗示', named: '点名,已点名' },
  os: { macos: 'mac,os x', windows: 'win10,win11,windows 10,windows 11', wsl: 'wsl2', linux: 'ubuntu,debian' },
};

const NO_ANSWER =
  'none,n/a,n.a.,na,unknown,not known,not sure,not applicable,not tested,,?,/,无,未知,不知道,不清楚,不适用,未测试,未测,没测';

const plain = (text: string) => squash(text).replace(/[.。!]$/, '');
const isOneOf = (words: readonly string[], typed: string) => words.map(plain).includes(plain(typed));

/** Whether the words only say that there is no answer. */
export const meansNothing = (typed: string): boolean => isOneOf(NO_ANSWER.split(','), typed);

export function valueMeant<Set extends keyof Vocabulary>(set: Set, typed: string): ValueOf<Set> | undefined {
  const synonyms: Partial<Record<string, string>> = SYNONYMS[set] ?? {};
  const terms: Record<string, Term>[] = Object.values(MESSAGES).map(({ vocabulary }) => vocabulary[set]);
  return valuesOf(set).find((value) =>
    isOneOf(
      [value, ...terms.flatMap((each) => each[value]?.label ?? []), ...(synonyms[value]?.split(',') ?? [])],
      typed,
    ),
  );
}
