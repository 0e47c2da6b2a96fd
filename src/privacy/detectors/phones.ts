import { type CountryCode, isPossiblePhoneNumber, isValidPhoneNumber } from 'libphonenumber-js/min';

export const PHONE_LABEL =
  /(?<![a-z])(?:(?:tele|cell|smart)?phones?|ph|tel|tél|tlf|telef[oó]n[eo]?|téléphone|telefoon|telefon|mobile?|mobiel|mob|cell|celular|cellulare|móvil|portable|handy|fax|msisdn|whatsapp|sms|hotline|(?:call|text|reach|ring|contact|dial|bel|ruf)(?: (?:me|us|him|her|them|mij|mich))(?: (?:back|at|on|op|unter))*|(?:my|contact)[ _]?number)(?:[ _-]?(?:number|num|nummer|no|nr))?(?![a-z])|[a-z](?:Phone|Mobile)|电话|電話|手机|手機|座机|联系方式|致电|拨打|微信|携帯|連絡先|전화|휴대폰|핸드폰|연락처|[Тт]ел(?:ефон)?|điện thoại|โทร|هاتف/i;

/** How numbers are grouped at home, which is all that tells one with no label from any other figure. */
const NATIONAL_FORMS: readonly (readonly [RegExp, ...CountryCode[]])[] = [
  [/^(?:1[ .-]?)?(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}([.-])\d{3}\1)\d{4}$/, 'US'],
  [/^1[3-9]\d([ -])\d{4}\1\d{4}$/, 'CN'],
  [/^0\d{2,3}-\d{7,8}$/, 'CN', 'DE'],
  [/^(?:0[1-9]\d{0,2}([ -])|\(0\d{1,3}\) ?)\d{3,4}[ -]\d{3,4}$/, 'JP', 'KR', 'GB', 'AU', 'TW'],
  [/^0\d([ .])\d\d(?:\1\d\d){3}$/, 'FR'],
  [/^06[ -]\d{8}$/, 'NL'],
  [/^0(?:7\d{3} \d{6}|1[5-7]\d{1,2} \d{7,8})$/, 'GB', 'DE'],
  [/^\(\d\d\) ?9?\d{4}-\d{4}$/, 'BR'],
  [/^8 ?\(\d{3}\) ?\d{3}-\d\d-\d\d$/, 'RU'],
];
const CHINESE_MOBILE = /^1[3-9]\d{9}$/;
/** An amount with its sign, not a country code. */
const SIGNED_AMOUNT = /^\+(?:\d{1,3}(?:[ .]\d{3})*[ .]000|\d+\.\d+)$/;

/** Whether a number is a phone number by its form alone. */
export function isPhoneNumber(number: string, isInChineseText: boolean): boolean {
  if (number.startsWith('+') || number.startsWith('(+'))
    return !SIGNED_AMOUNT.test(number) && isPossiblePhoneNumber(number.replace(/^\(/, ''));
  if (CHINESE_MOBILE.test(number)) return isInChineseText;
  const [, ...countries] = NATIONAL_FORMS.find(([form]) => form.test(number)) ?? [];
  // A made-up American number has an exchange that was never assigned, and a real one can be mistyped.
  return countries.some((country) => (country === 'US' ? isPossiblePhoneNumber : isValidPhoneNumber)(number, country));
}
