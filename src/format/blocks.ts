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
      /\b(?:usage|rate|weekly|daily|session|spend(?:ing)?)[ _-]limit(?:s|ed|_\w+)?\b/,
      /\b(?:hit|reached) (?:your|my) limit\b|\btoo many requests\b|\bcredit balance\b|\bout of credits?\b/,
      /\binsufficient_quota\b|\bquota\b.{0,20}\b(?:exceeded|exhausted|reached|limit|error|used up|ran out)|\b(?:exceeded|out of|over|no)\b.{0,20}\bquota\b/,
      bareStatus('401|429'),
      /(?:http|status|error|code)["':= ]{1,4}(?:401|429)\b/,
      /\bunauthori[sz]ed\b|\binvalid[ _](?:x-)?api[ _-]key\b|\bnot (?:logged|signed) in\b/,
      /额度|配额|限流|余额不足|(?:用量|使用|速率|频率)(?:上限|限制|限额)|未登录/,
    ),
    inErrors:
      /(?:usage|rate)[ _-]?limit|(?:hit|reached) your \w* ?limit|quota|billing|credit|resource.{0,12}exhausted|authenticat|auth method|ProviderAuth|api[ _-]?key|credential|\b(?:log|sign) ?in\b|\b(?:status|http|code):? ?40[23]\b/i,
  },
  {
    kind: 'platform',
    anywhere: anyOf(
      bareStatus('529'),
      /(?:http|status|error|code)["':= ]{1,4}(?:50[0234]|529)\b|\bservice unavailable\b|\boutage\b|\boverloaded(?:_error)?\b/,
      /宕机|服务(?:不可用|中断)/,
    ),
    inErrors:
      /high demand|at capacity|(?:internal|server)[ _](?:server[ _])?error|unavailable|bad gateway|connection|reconnecting|disconnected|network|fetch failed|unable to connect|timed out|\bE(?:CONN[A-Z]+|NOTFOUND|TIMEDOUT|AI_AGAIN)\b|\b(?:status|http|code):? ?5\d\d\b/i,
  },
  { kind: 'local', inErrors: /trusted directory|no space left|permission denied|\bE(?:ACCES|NOSPC|NOENT)\b/i },
];

/** Whether any text, such as the summary of an outcome, speaks of a usage limit, a sign-in error or an outage. */
export const readsLikeBlock = (text: string): boolean => SIGNS.some(({ anywhere }) => anywhere?.test(text));

export function blockKindOf({ message, status = 0, code = '', otherwise = 'unknown' }: ClientError): BlockKind {
  if ([401, 402, 403, 429].includes(status)) return 'account';
  if (status >= 500 || status === 408) return 'platform';
  const text = `${code.slice(0, 100)} ${message.slice(0, 2000)}`;
  return SIGNS.find(({ anywhere, inErrors }) => anywhere?.test(text) || inErrors.test(text))?.kind ?? otherwise;
}
