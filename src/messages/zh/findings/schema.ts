import type { JsonType, NamedShape, SchemaAdvice, SchemaMistake } from '../../../format/causes.js';
import type { DateFault } from '../../../format/dates.js';
import { quote } from '../../../format/problem.js';
import type { Catalogue } from '../../catalogue.js';
import { allOf, oneOf, spaced } from '../words.js';

const TYPES: Record<JsonType, string> = {
  object: '对象',
  array: '列表',
  string: '文本',
  number: '数字',
  integer: '整数',
  boolean: '布尔值',
};

const SHAPES: Record<NamedShape, string> = {
  name: '不含控制字符的单行文本',
  reportId: '8 到 128 个字符，只含 a-z、0-9、"."、"_" 和 "-"',
  planId: '以字母或数字开头的至多 128 个字符，只含 a-z、0-9、"."、"_" 和 "-"',
  plannedTask: '用 "#" 连接的计划 id 和任务 id，全部小写',
  client: '小写的英文标识',
  login: '不带 "@" 的 GitHub 用户名',
  repository: '"owner/repo"',
  source: '"owner/repo"、"npm:package" 或 https 地址',
  url: '不含空格的 http 或 https 地址',
  digest: '"sha256:" 加 64 位小写十六进制数',
  commit: '7 到 64 位小写十六进制数',
};

/** Each completes "这个日期…". */
export const DATE_FAULTS: Record<DateFault, string> = {
  'no-offset': '写了时间却没有写时区',
  'no-such-time': '的时间不存在',
  'no-such-day': '在日历上不存在',
  ambiguous: '分不清是日在前还是月在前',
  incomplete: '没有写全年、月、日',
};

const named = (field: string) => (field === '' ? '文件内容' : `\`${field}\` `);
const holds = ({ field, value }: { field: string; value: string }) => `${named(field)}是 ${quote(value)}`;

export const MISTAKES: Catalogue<SchemaMistake> = {
  'unknown-key': ({ key }) => `这里不能使用键 ${quote(key)}。`,
  'misspelt-key': ({ key }) => `键 ${quote(key)} 的大小写、空格或标点与格式不符。`,
  missing: ({ field }) => `${named(field)}没有填写。`,
  null: ({ field }) => `${named(field)}是 null。`,
  blank: ({ field }) => `${named(field)}是空白的。`,
  'empty-list': ({ field }) => `${named(field)}是空列表。`,
  'wrong-type': ({ field, found, wanted }) => `${named(field)}应为${TYPES[wanted]}，实际是${TYPES[found]}。`,
  'wrong-constant': ({ field, wanted }) => `${named(field)}不是 ${wanted}。`,
  'out-of-range': ({ field, comparison, limit }) => `${named(field)}必须 ${comparison} ${limit}。`,
  'too-long': ({ field, limit }) => `${named(field)}超过了 ${limit} 个字符。`,
  'too-many-items': ({ field, limit }) => `${named(field)}超过了 ${limit} 项。`,
  'misspelt-choice': (found) => `${holds(found)}，但取值应当小写、用连字符、不带空格。`,
  'unknown-choice': (found) => `${holds(found)}，但只能是 ${oneOf(found.choices)}。`,
  'stray-space': (found) => `${holds(found)}，含有多余的空格或不可见字符。`,
  'misspelt-date': (found) => `${holds(found)}，但日期应写成 YYYY-MM-DD。`,
  'unreadable-date': (found) => `${holds(found)}，这个日期${DATE_FAULTS[found.fault]}。`,
  'wrong-shape': (found) => spaced(`${holds(found)}，但应为`, SHAPES[found.shape], '。'),
};

// `about` is the schema's description of a field, which is in English, so it is left out.
export const ADVICE: Catalogue<SchemaAdvice> = {
  write: ({ value }) => (typeof value === 'string' ? `请写成 ${quote(value)}。` : `请写成 ${value}，不加引号。`),
  'did-you-mean': ({ value }) => `是不是想写 "${value}"？`,
  'write-like': ({ value }) => `请参照 "${value}" 的写法。`,
  'delete-key': ({ keys }) => `请删除它，或改用 ${oneOf(keys)}。`,
  'write-object': ({ keys }) => `请写成一个对象，包含这些键：${allOf(keys)}。`,
  add: ({ choices, example }) => {
    if (choices) return `请补上，可以填 ${oneOf(choices)}。`;
    return example ? `请补上，例如 ${JSON.stringify(example)}。` : '请补上。';
  },
  'fill-in': () => '请填写内容。',
  'add-item': () => '请至少添加一项。',
  correct: () => '请更正。',
  'leave-out': () => '没有观察到的环节或字段，直接省略即可。',
  'record-block': () => '请把导致测试中断的原因记为 `block`，并省略这个环节。',
  choose: () => '请选择与实际情况相符的一项。',
  shorten: () => '请缩短。',
  'write-date': () => '请参照 "2026-08-13" 或 "2026-08-13T14:30:00+08:00" 的写法。',
  'write-digits': () => '请只写数字，不带引号、单位或千位分隔符。',
  'add-brackets': () => '请用 [ 和 ] 括起来。',
  'drop-brackets': () => '请写成一段带双引号的文本，去掉 [ 和 ]。',
  'add-quotes': () => '请加上双引号。',
};
