import { HARMLESS_KEY, LABEL_WORDS } from './label-words.js';

/**
 * How much a label says about its value.
 * - `password`: whatever a person might choose.
 * - `secret`: that, if it has digits or symbols.
 * - `token`: anything random.
 * - `vague`: only long random text, since the word has harmless uses too.
 */
export type Strength = 'password' | 'secret' | 'token' | 'vague';

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** These are parts of many ordinary words, so they count only as words of their own. */
export const SHORT_KEYWORDS = words(
  'pat sig sid salt code= appid _pw pw: pw= _sk _ak -sk -ak sk= ak= sk: ak: "sk" "ak"',
);

/** Where one of these stands there may be a label; `strengthOf` decides. */
export const LABEL_KEYWORDS = [
  ...words('key token api_hash secret pass pwd auth cred cookie bearer basic signature sess jwt service_role'),
  ...words('login logon 账号 帐号'),
  ...LABEL_WORDS.keys(),
  ...SHORT_KEYWORDS,
];

/** A label that ends in one of these describes a secret and does not hold it. */
const DESCRIBING = words(`id ids name names type kind url uri endpoint host path file dir source env var header prefix
  count limit length size budget usage used hash digest sha sha256 fingerprint thumbprint version ref arn alias at time
  date expiry expires ttl method mode provider scope scopes address policy format field label hint helper domain
  algorithm commit user username email sock stdin`);

/** These make a key or a token an ordinary identifier. */
const HARMLESS_QUALIFIERS = words(`cache idempotency public pub publishable site primary foreign sort partition row
  object s3 file project issue component node dedup dedupe lock routing map host gpg pgp page next continuation sync
  cursor pagination cancel cancellation resume design progress restore storage index unique`);

/** Secrets in spite of their last word. */
const EXCEPTIONS = /(?:api_?(?:hash|keys|tokens)|secret_?id|service_?role|^bw_session|^sessdata)$/i;
const PASSWORD_WORD =
  /(?:password|passwd|passphrase|passcode|wachtwoord|passwort|kennwort|passord|salasana)$|^(?:pwd|pw|pass)$/;
const TOKEN_WORD =
  /(?:token|apikey|accesskey|secretkey|privatekey|authkey|appkey|sessid|sleutel)$|^(?:auth|authorization|credentials?|creds|bearer|pat|jwt|sk|ak|cookies?|sessionid|salt)$/;
const VAGUE_WORD = /^(?:keys|tokens|secrets|sig|signature|session|sid|code|appid)$/;

/** The text `before` a label can qualify it, as in "cache key" or "API key". */
export function strengthOf(label: string, before: string): Strength | undefined {
  const translated = LABEL_WORDS.get(label.toLowerCase());
  if (translated) return translated === 'token' && HARMLESS_KEY.test(before) ? undefined : translated;
  const wordBefore = /([A-Za-z]+) $/.exec(before.slice(-14))?.[1] ?? '';
  if (EXCEPTIONS.test(label)) return 'token';

  const parts = label
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[_-]+/)
    .filter((part) => !/^\d*$/.test(part));
  const last = parts.at(-1) ?? '';
  if (DESCRIBING.has(last)) return undefined;

  for (let i = parts.length - 1; i >= 0; i--) {
    const strength = strengthOfWord(parts[i]?.replace(/\d{1,2}$/, '') ?? '', parts[i - 1], wordBefore.toLowerCase());
    if (strength === 'harmless') return undefined;
    if (!strength) continue;
    // In API_KEY_PROD the word is not the last, and then the label may be about something else.
    if (i === parts.length - 1) return strength;
    return strength === 'vague' ? undefined : 'token';
  }
  return undefined;
}

function strengthOfWord(
  word: string,
  qualifier: string | undefined,
  wordBefore: string,
): Strength | 'harmless' | undefined {
  if (PASSWORD_WORD.test(word)) {
    const couldBeTestResult =
      word === 'pass' && !/^(?:db|smtp|mail|admin|user|redis|mysql|pg|auth|proxy|ftp|ssh|)$/.test(qualifier ?? '-');
    return couldBeTestResult ? 'secret' : 'password';
  }
  if (word.endsWith('secret')) return 'secret';
  if ((word === 'key' || word === 'token') && HARMLESS_QUALIFIERS.has(qualifier ?? wordBefore)) return 'harmless';
  if (word === 'key') {
    if (qualifier === 'secret') return 'secret';
    return qualifier ||
      /^(?:api|access|secret|private|licen[sc]e|product|activation|recovery|encryption|app)$/.test(wordBefore)
      ? 'token'
      : 'vague';
  }
  if (TOKEN_WORD.test(word)) return 'token';
  return VAGUE_WORD.test(word) ? 'vague' : LABEL_WORDS.get(word);
}
