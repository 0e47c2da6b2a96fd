import type { Match } from '../leak.js';
import { decodeBase64Text, looksRandom, looksRandomThroughout } from '../randomness.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';

const CHUNK = /(?<![\w+/-])[\w+/-]{22,}={0,2}/g;
const WORD = /(?<![\w-])[\w-]{22,}/g;
const PREFIX = /^(?:(?:[a-z][a-z\d]{0,11}|[A-Z][A-Z\d]{1,11}|[A-Z][a-z]{2,11})[_-]{1,2}(?=.{20})){1,4}/;
const SECRET_PREFIX =
  /(?:^|[_-])(?:sk|ak|sak|pat|api|apikey|key|[a-z]*token|tok|tkn|[a-z]*secret|auth|live)[_-]|[a-z]_(?:test|prod|dev)_/i;
const SECRET_WORD_AND_UUID =
  /^(?:[a-z]{1,12}[_-])?(?:sk|pat|api|key|token|secret)[_-][a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}$/;
const DOTTED_PARTS = /(?:\.[\w-]{1,8}(?=\.[\w-]{16})|\.[\w-]{16,}){1,4}/y;

/** Prefixes of ids, digests and keys that are public by design. */
const ID_PREFIX =
  /(?:^|[_-])(?:id|uid|uuid|req|request|msg|message|toolu|srvtoolu|mcptoolu|tooluse|tool|call|chatcmpl|cmpl|resp|rs|fc|ws|ctc|item|run|step|thread|asst|file|batch|msgbatch|ftjob|vs|conv|gen|ses|sess|session|prt|turn|task|job|trace|span|evt|event|user|usr|org|proj|prj|team|acct|cus|sub|pi|ch|in|pm|cs|txn|seti|price|(?<![_-])prod|dpl|cntr|container|skill|agent|env|node|doc|page|order|ou|oc|om|on|cli|cache|build|tmp|temp|(?<![_-])test|commit|rev|hash|sha\d*|md5|blake\w*|pk|phc|pub|public|publishable|idempotency)[_-]/i;
const ID_LABEL =
  /(?:(?<![a-z])(?:u?u?ids?|[a-z]{1,4}clid|si|id-\d|sha-?\d*|md5|h1|ref|rev|cid|tx|doc|file|folder|sheet|state|ray|ssh-\w+|nistp\d+)|[a-z](?:Id|ID)s?|hash|digest|checksum|integrity|etag|fingerprint|commit|nonce|cursor|challenge|signature|address|request|trace|base64|content|data|(?:pub|public|site|cache|idempotency|publishable)[ _-]?key\d{0,3}|(?:page|next|sync|continuation)[ _-]?token|哈希|指纹|编号|公钥|地址)(?: is)?[\s"'`:=,(/*_：为是-]{0,8}$/;
const PUBLIC_SHAPE =
  /^(?:1[\w-]{32}|1[\w-]{43}|Qm\w{44}|PL[\w-]{32}|(?:AAAA|iVBOR|R0lG|MII|age1|(?:PR|IC?|R|U|PRR?C?)_kw).*)$|abcdefgh|ABCDEFGH/;
const PATH_SEGMENT = /(?:^|\/)[a-z_-]{4,}\/|\/[a-z_-]{5,}$/;
const LONGEST_BARE_TOKEN = 200;

/** Finds the token of a vendor that has no entry: a prefix with a long random tail, or a lone string of random text. */
export function findUnknownTokens(text: string, run: string, offset: number): Match[] {
  const matches: Match[] = [];
  const consider = (value: string, start: number, isPartOfPath: boolean): boolean => {
    if (!isToken(text, value, start, isPartOfPath)) return false;
    const end = start + value.length;
    const more = matchAt(DOTTED_PARTS, text, end)?.[0] ?? '';
    matches.push({ kind: 'token', start, end: looksRandom(more) ? end + more.length : end });
    return true;
  };
  for (const { 0: chunk, index } of allMatches(CHUNK, run)) {
    if (consider(chunk, offset + index, false) || !/[+/]/.test(chunk)) continue;
    for (const word of allMatches(WORD, chunk)) consider(word[0], offset + index + word.index, true);
  }
  return matches;
}

function isToken(text: string, value: string, start: number, isPartOfPath: boolean): boolean {
  const prefix = PREFIX.exec(value)?.[0] ?? '';
  const tail = value.slice(prefix.length);
  if (tail.includes('/') && (PATH_SEGMENT.test(tail) || /[_-]/.test(tail))) return false;

  const hasSecretPrefix = SECRET_PREFIX.test(prefix);
  const isSuspect = SECRET_WORD_AND_UUID.test(value)
    ? looksRandom(value)
    : hasSecretPrefix
      ? /^[A-Za-z\d]{20}/.test(tail)
        ? looksRandom(tail)
        : looksRandomThroughout(tail)
      : !isPartOfPath && isRandomEnoughAlone(prefix, tail);
  if (!isSuspect || (ID_PREFIX.test(prefix) && !/(?:sk|pat|secret|token|api_?key)[_-]/i.test(prefix))) return false;

  const end = start + value.length;
  if (/^\.[a-z][a-z\d]{1,4}\b/.test(text.slice(end, end + 7))) return false;
  const before = textBefore(text, start, 32);
  // After a percent sign the value begins inside an escape, and the decoded reading has it whole.
  if (before.endsWith('%') && /^[2-7][\dA-F]/i.test(value)) return false;
  if (ID_LABEL.test(before) || ID_LABEL.test(before.toLowerCase())) return false;
  return (
    hasSecretPrefix || (!(/(?:\\|[a-z]\.)$/.test(before) && tail.includes('/')) && !isLineOfBlob(text, start, end))
  );
}

function isRandomEnoughAlone(prefix: string, tail: string): boolean {
  if (prefix && /^[a-z\d]+$|^[A-Z\d]+$|^[a-f\d]{32,}_[a-f\d]{6,}$/.test(tail)) {
    // Names of caches, images and files are joined to their digests by hyphens; tokens mostly by an underscore.
    return (
      /^[a-z][a-z\d]{1,7}_(?:v\d_)?$/i.test(prefix) && tail.length >= (prefix.length > 5 ? 36 : 32) && looksRandom(tail)
    );
  }
  if (tail.length < shortestTail(prefix, tail) || (!prefix && tail.length > LONGEST_BARE_TOKEN)) return false;
  const decoded = prefix ? undefined : decodeBase64Text(tail);
  if (decoded) return /^[\w.@-]{1,64}:\S{16,}$/.test(decoded) && looksRandom(decoded);
  return looksRandomThroughout(tail) && (prefix !== '' || !PUBLIC_SHAPE.test(tail));
}

function shortestTail(prefix: string, tail: string): number {
  if (!prefix) return 32;
  // Prefixed ids of up to 27 characters mostly begin with a version or a timestamp, hence with a low digit.
  return prefix.endsWith('_') && !/^[0-3]/.test(tail) ? 24 : 28;
}

/** Certificates and attachments are wrapped into lines of Base64, each of which looks like a token. */
function isLineOfBlob(text: string, start: number, end: number): boolean {
  if (/[A-Za-z\d+/]{60}\s{1,12}$/.test(textBefore(text, start, 72))) return true;
  return end - start >= 60 && /^\s{1,12}[A-Za-z\d+/=]{60}/.test(text.slice(end, end + 72));
}
