import type { Match } from '../leak.js';
import { couldBePassword, looksChosen } from '../passwords.js';
import { looksRandom } from '../randomness.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import type { Label } from './secret-values.js';

const VALUE = '([A-Za-z\\d!@#$%^&*][!#-&*+\\--:=?-Z^_a-z~]{5,199})';
const OPENER = '(?:\\*\\*)?["\'`“‘«„「『]? ?';
/** "Is", "to" and their kin, in the languages of the labels. */
const LINK = [
  ' (?:is|was|are|be|to|as|typed|entered|ist|lautet|war|auf|est|es|era|é|è|jest|je|är|er|là|adalah|naar|это|на|هي|هو)(?: now| still| just)?:? ',
  ',? (?:just |please )?(?:enter|type|use|try)(?: in)?:? ',
  "'s |: {1,3}|[：＝] ?| [—–→=-] ",
  '(?:[是为為成了はをにが는은를을이가]|คือ)[:：、]? ?',
].join('|');
const LINKED_VALUE = new RegExp(`(?:${LINK})${OPENER}(?=${VALUE})`, 'g');
const NEXT_VALUE = new RegExp(`(?:(?<!\\$PWD) |(?<=[^ -~]))${OPENER}${VALUE}`, 'y');
const EARLIER_VALUE = new RegExp(
  `(?<![!#-&*-_a-~])${VALUE}["'\`”」]? ?(?:(?:as|is|was|for|at|when (?:\\w+ ){1,2}for|als|comme|como) (?:the|my|your|our|a|its|het|mijn|das) (?:\\w+ )?|作为|当作?|を)$`,
);
/** `admin / Tiger2024` */
const PAIR = new RegExp(`(?:(?: (?:are|is|with|as))?[:：是为]? |[：是为])[\\w.@-]{2,40}(?: ?/ ?|:)${VALUE}`, 'y');
const PAIR_LABEL = /^(?:credentials?|creds|login|logon|账号|帐号|密码)$/i;

/** A label and its value are in one sentence and one JSON string. */
const SENTENCE_END = /[\n"。！？；;!?]|\.(?!\w)/;
const MOST_BETWEEN = 48;
/** In English a noun after the label takes its place as the subject: "the password input is …". */
const STILL_THE_SUBJECT =
  /^(?:,? (?:for|of|to|on|in|from|I|we|you|they|he|she|it|that|which|so|here|has|had|was|is|should|will|used|set|changed|reset)\b|$)/;
const OTHER_SUBJECT =
  /\b(?:ids?|hash\w*|sha\d*|digest|commit|fingerprint|request|session|trace|version|file|named?|username|field|variable|policy|format|algorithm|error|failed|code|model|branch|host|stored|saved|sent|moved|added)\W*$|\b(?:and|but|because|when|if|und|aber|et|mais|en|maar)\b|[，、]|哈希|指纹|算法|文件|版本|错误|用户名|ハッシュ|ファイル|エラー|해시|파일|오류/i;
const TRAILING_PUNCTUATION = /(?:[.:?]|\*\*)+$/;
/** "The password is" and one long word at the end of the sentence, unless it has the ending of an adjective. */
const PLAIN_WORD =
  / is ([a-z]{8,30})(?<!ed|ing|ble|ive|ct|id|nt|ry|ly|us|al|re|en|wn|ss|ic|ate|ete|text|que|ard|om)(?=\.(?: |$)|\.?["\n]|$)/y;

/** Quotation marks show where a passphrase of several words ends. */
const QUOTED_WORDS = /( (?:for|of|to|on) [\w .-]{1,40}? (?:is|was):? ['`“‘])([a-z]{3,12}(?: [a-z]{3,12}){2,7})['`”’]/y;

/** Finds the value of a label that a sentence keeps apart from it: "the password for staging is …". */
export function valueInSentence(text: string, start: number, end: number, label: Label): Match | undefined {
  if (label.strength === 'vague') return undefined;
  const isPassword = label.strength === 'password';
  const secretAt = (index: number, written = ''): Match | undefined => {
    const value = written.replace(TRAILING_PUNCTUATION, '');
    if (!(isPassword ? looksChosen(value) : isKey(value))) return undefined;
    return { kind: isPassword ? 'password' : 'secret', start: index, end: index + value.length };
  };

  const next = isPassword ? matchAt(NEXT_VALUE, text, end)?.[1] : undefined;
  const adjacent = next && secretAt(NEXT_VALUE.lastIndex - next.length, next);
  if (adjacent) return adjacent;

  const word = /^password$/i.test(label.name) ? matchAt(PLAIN_WORD, text, end)?.[1] : undefined;
  if (word && couldBePassword(word)) return { kind: 'password', start: end + 4, end: end + 4 + word.length };

  const [, lead = '', words] = (isPassword && matchAt(QUOTED_WORDS, text, end)) || [];
  if (words && couldBePassword(words) && !OTHER_SUBJECT.test(lead))
    return { kind: 'password', start: end + lead.length, end: end + lead.length + words.length };

  const rest = text.slice(end, end + MOST_BETWEEN + 220);
  for (const { 0: link, 1: value, index } of allMatches(LINKED_VALUE, rest)) {
    const between = rest.slice(0, index);
    if (index > MOST_BETWEEN || SENTENCE_END.test(between)) break;
    if (OTHER_SUBJECT.test(between) || (isEnglish(label.name) && !STILL_THE_SUBJECT.test(between))) continue;
    const stated = secretAt(end + index + link.length, value);
    if (stated) return stated;
  }

  const before = textBefore(text, start, 100);
  const earlier = EARLIER_VALUE.exec(before);
  return earlier ? secretAt(start - before.length + earlier.index, earlier[1]) : undefined;
}

/** Finds the password in "login: admin / Tiger2024". */
export function passwordOfPair(text: string, label: string, end: number): Match | undefined {
  const written = (PAIR_LABEL.test(label) && matchAt(PAIR, text, end)?.[1]) || '';
  const value = written.replace(TRAILING_PUNCTUATION, '');
  const start = PAIR.lastIndex - written.length;
  return looksChosen(value) ? { kind: 'password', start, end: start + value.length } : undefined;
}

function isEnglish(label: string): boolean {
  return /pass(?!wort|ord|e$)|pw|key|token|secret|auth|cred|cookie|bearer|jwt|^(?:pat|sk|ak|salt)$/i.test(label);
}

function isKey(value: string): boolean {
  return value.length >= 20 && /^[\w+=-]+$/.test(value) && couldBePassword(value) && looksRandom(value);
}
