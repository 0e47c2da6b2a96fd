import type { ValueOf } from '../../format/vocabulary.js';

export type BlockKind = ValueOf<'blockKind'>;

/** An error as a client reports it. */
export interface Trouble {
  message: string;
  status?: number | undefined;
  /** The client's own name for it, such as `rate_limit`. */
  code?: string | undefined;
  /** Its kind, if nothing in it says. */
  otherwise?: BlockKind;
}

const SIGNS: [BlockKind, RegExp][] = [
  [
    'account',
    /(?:usage|rate|session|weekly|spend\w*)[ _-]?limit|(?:hit|reached) your \w* ?limit|quota|billing|credit|too many requests|resource.{0,12}exhausted|authenticat|unauthori[sz]ed|auth method|ProviderAuth|api[ _-]?key|credential|not (?:logged|signed) in|\b(?:log|sign) ?in\b|\b(?:status|http|code):? ?(?:40[123]|429)\b/i,
  ],
  [
    'platform',
    /overloaded|high demand|at capacity|(?:internal|server)[ _](?:server[ _])?error|unavailable|bad gateway|connection|reconnecting|disconnected|network|fetch failed|unable to connect|timed out|\bE(?:CONN[A-Z]+|NOTFOUND|TIMEDOUT|AI_AGAIN)\b|\b(?:status|http|code):? ?5\d\d\b/i,
  ],
  ['local', /trusted directory|no space left|permission denied|\bE(?:ACCES|NOSPC|NOENT)\b/i],
];

export function blockKindOf({ message, status = 0, code = '', otherwise = 'unknown' }: Trouble): BlockKind {
  if ([401, 402, 403, 429].includes(status)) return 'account';
  if (status >= 500 || status === 408) return 'platform';
  const text = `${code.slice(0, 100)} ${message.slice(0, 2000)}`;
  return SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? otherwise;
}
