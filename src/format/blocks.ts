import type { ValueOf } from './vocabulary.js';

export type BlockKind = ValueOf<'blockKind'>;

/** An error as a client reports it. */
export interface ClientError {
  message: string;
  status?: number | undefined;
  /** The client's own name for it, such as `rate_limit`. */
  code?: string | undefined;
  /** Its kind, if nothing in it says. */
  otherwise?: BlockKind;
}

/** A bare number is a status code unless it counts something. */
const bareStatus = (codes: string) =>
  new RegExp(
    String.raw`(?<![\w.,:#$-]|\b(?:line|page|row) )(?:${codes})(?![\w(%]|[.,]\d| ?(?:char|word|line|token|byte|row|file|item|test|ms\b|个|字|行))`,
  );

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** `anywhere` shows a block even in a person's account of a run. `inErrors` does so only in a client's error. */
const SIGNS: { kind: BlockKind; anywhere?: RegExp; inErrors: RegExp }[] = [
  {
    kind: 'account',
    anywhere: anyOf(
      /\b(?:usage|rate|weekly|daily|session|spend(?:ing)?)[ _-]limit(?:s|ed|_\w+)?\b(?! (?:feature|middleware|logic|section)\b)/,
      /\b(?:hit|reached) (?:your|my) limit\b|\btoo many requests\b|\bcredit balance\b|\bout of credits?\b/,
      /\binsufficient_quota\b|\bquota\b.{0,20}\b(?:exceeded|exhausted|reached|limit|error|used up|ran out)|\b(?:exceeded|out of|over|no)\b.{0,20}\bquota\b/,
      /\b(?:\d+[- ]?h(?:our|r)?|hourly|monthly|opus|sonnet|plan|premium request) (?:\w+ )?(?:limit|allowance|cap)\b.{0,12}(?:reached|exceeded|hit|reset)/,
      /\blimit\b.{0,40}\bresets? (?:at |in |on )?(?:\d|tomorrow|[a-z]{3,9} \d)|\b(?:hit|reached|exceeded|exhausted) (?:your|my) (?:[\w'’-]+ ){0,3}(?:limit|allowance|capacity)\b/,
      /\binsufficient[ _](?:account |user_)?(?:balance|credits?|quota)\b|\bout of (?:extra )?usage\b|\brequires more credits\b|\bpayment required\b|\barrearage\b/,
      /\bresource(?:_| has been )exhausted\b|\bthrottlingexception\b|\btoo many (?:tokens|concurrent)\b/,
      /\brun \/login\b|\b(?:oauth|access|refresh) token\b.{0,20}\b(?:expired|revoked|refreshed)|\bincorrect api key\b|\bapi key (?:is )?(?:not valid|expired)|\b(?:organi[sz]ation|account) (?:has been|is|was) (?:disabled|suspended|deactivated)/,
      bareStatus('401|429'),
      /(?:http|status|error|code)["':= ]{1,4}(?:40[12]|429)\b/,
      /\bunauthori[sz]ed\b|\binvalid[ _](?:x-)?api[ _-]key\b|\bnot (?:logged|signed) in\b/,
      /额度|額度|配额|配額|限流|[余餘][额額](?:不足|[已为為].{0,2}[尽盡完0零])|(?:用量|使用|速率|频率)(?:上限|限制|限额)|未登录/,
      /[请請]先?(?:充值|儲值)|欠[费費]|无可用资源包|(?:套餐|订阅|會員|会员)已?(?:到期|过期)|小[时時].{0,4}(?:限[额制]|上限)|(?:请求|請求|调用|访问)(?:过于|過於|太)[频頻]繁|并发.{0,3}(?:过高|超|上限)|(?:请求|调用)次?数.{0,4}(?:上限|限制|用完)/,
      /无效的(?:令牌|密钥| ?API ?Key)|(?:令牌|密钥|API ?Key ?)(?:已过期|无效|验证失败|状态不可用)|账[号户]已?被(?:封禁|禁用|停用)/,
    ),
    inErrors:
      /(?:usage|rate)[ _-]?limit|(?:hit|reached) your \w* ?limit|quota|billing|credit|resource.{0,12}exhausted|authenticat|auth method|ProviderAuth|api[ _-]?key|credential|\b(?:log|sign) ?in\b|\b(?:status|http|code):? ?40[23]\b/i,
  },
  {
    kind: 'platform',
    anywhere: anyOf(
      bareStatus('529'),
      /(?:http|status|error|code)["':= ]{1,4}(?:50[0234]|529)\b|\bservice unavailable\b|\boutage\b|\boverloaded(?:_error)?\b/,
      /\b(?:model|service|server) is at capacity\b|\bexperiencing high demand\b|\bstream disconnected before\b|\bno available (?:\w+ )?(?:accounts?|channels?|providers?)\b|\bno capacity available\b|\bbad gateway\b|\bapi error\W+(?:connection error|request timed out)/,
      /宕机|服务暂?时?(?:不可用|中断)|(?:服务器?|系统|伺服器)繁忙|负载已饱和|[无没]有?可用的?(?:渠道|账号)|访问量过大|上游.{0,4}(?:错误|异常|超时)/,
    ),
    inErrors:
      /high demand|at capacity|(?:internal|server)[ _](?:server[ _])?error|unavailable|bad gateway|connection|reconnecting|disconnected|network|fetch failed|unable to connect|timed out|\bE(?:CONN[A-Z]+|NOTFOUND|TIMEDOUT|AI_AGAIN)\b|\b(?:status|http|code):? ?5\d\d\b/i,
  },
  { kind: 'local', inErrors: /trusted directory|no space left|permission denied|\bE(?:ACCES|NOSPC|NOENT)\b/i },
];

/** Whether any text, such as the summary of an outcome, speaks of a usage limit, a sign-in error or an outage. */
export const readsLikeBlock = (text: string): boolean => SIGNS.some(({ anywhere }) => anywhere?.test(text));

const LASTS_LONG =
  /quota|billing|credit|balance|payment|usage[ _-]?limit|spend|daily|weekly|monthly|per day|\d[- ]?hour|resets?\b|authenticat|unauthori[sz]ed|\b40[123]\b|额度|余额|充值|欠费|小时/i;
const PASSES = /rate[ _-]?limit|too many|throttl|resource.{0,12}exhausted|\b429\b|限流|频繁|并发/i;

/** Whether a short wait may end the block, as it does a rate limit or an overload but not a quota. */
export const isTemporary = (message: string): boolean =>
  !LASTS_LONG.test(message) && (PASSES.test(message) || blockKindOf({ message }) === 'platform');

export function blockKindOf({ message, status = 0, code = '', otherwise = 'unknown' }: ClientError): BlockKind {
  if ([401, 402, 403, 429].includes(status)) return 'account';
  if (status >= 500 || status === 408) return 'platform';
  const text = `${code.slice(0, 100)} ${message.slice(0, 2000)}`;
  return SIGNS.find(({ anywhere, inErrors }) => anywhere?.test(text) || inErrors.test(text))?.kind ?? otherwise;
}
