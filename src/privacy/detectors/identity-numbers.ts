import { validate as cpf } from 'stdnum/lib/cjs/br/cpf.js';
import { validate as ahv } from 'stdnum/lib/cjs/ch/ssn.js';
import { validate as dni } from 'stdnum/lib/cjs/es/dni.js';
import { validate as nie } from 'stdnum/lib/cjs/es/nie.js';
import { validate as hetu } from 'stdnum/lib/cjs/fi/hetu.js';
import { validate as nir } from 'stdnum/lib/cjs/fr/nir.js';
import { validate as nino } from 'stdnum/lib/cjs/gb/nino.js';
import { validate as hkid } from 'stdnum/lib/cjs/hk/hkid.js';
import { validate as aadhaar } from 'stdnum/lib/cjs/in/aadhaar.js';
import { validate as codiceFiscale } from 'stdnum/lib/cjs/it/codicefiscale.js';
import { validate as personnummer } from 'stdnum/lib/cjs/se/personnummer.js';
import { validate as thaiId } from 'stdnum/lib/cjs/th/idnr.js';
import { validate as taiwanId } from 'stdnum/lib/cjs/tw/natid.js';
import { validate as ssn } from 'stdnum/lib/cjs/us/ssn.js';
import { luhnChecksumValidate, mod97base10Validate } from 'stdnum/lib/cjs/util/checksum.js';

export const IDENTITY_LABEL =
  /(?<![a-z])(?:ssn|social[ _]security|national[ _]?(?:id|insurance|identity)|ni number|nino|nhs|id[ _-]?card|identity[ _](?:card|number)|passport|driver'?s?[ _]licen[cs]e|tax(?:payer)?[ _]?id|itin|tfn|nric|hkid|mykad|aadhaar|aadhar|bsn|burgerservicenummer|rijksregisternummer|cpf|dni|nie|nif|curp|rut|cédula|pesel|personnummer|fødselsnummer|cpr|henkilötunnus|steuer-?id|steueridentifikationsnummer|personalausweis|sozialversicherungsnummer|sécurité sociale|codice fiscale|kimlik|nik|cccd|pasaporte|passeport|reisepass|paspoort)(?:[ _-]?(?:number|num|nummer|no|nr))?(?![a-z])|身份证|身份證|身分證|证件号|护照|護照|社保号|マイナンバー|個人番号|旅券|パスポート|免許証|주민(?:등록)?번호|여권|[Пп]аспорт|снилс|инн/i;
/** These are ordinary words in lower case. */
export const IDENTITY_ACRONYM = /\b(?:SIN|PAN|RG|RRN|NIR|TIN)\b/;
export const BANK_LABEL =
  /(?<![a-z])(?:iban|(?:credit|debit|bank)[ _]?(?:card|account)|card[ _]?(?:number|no))(?![a-z])|(?:银行|銀行|信用|借记|储蓄|工资)卡|卡[号號]|(?:银行|对公)账[号户]|口座番号|カード番号|계좌|카드 ?번호/i;

const BIRTH_DAY = '(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])';

/** A form that holds a date of birth is rare enough without its check digit, which people mistype. */
const FORMS: readonly (readonly [RegExp, ((number: string) => { isValid: boolean })?])[] = [
  [
    new RegExp(
      `^(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|8[1-3])\\d{4} ?(?:19|20)\\d\\d${BIRTH_DAY} ?\\d{3}[\\dXx]$`,
    ),
  ],
  [new RegExp(`^\\d\\d${BIRTH_DAY}-[1-8]\\d{6}$`)],
  [/^\d{3}-\d\d-\d{4}$/, ssn],
  [/^\d{3}\.\d{3}\.\d{3}-\d\d$/, cpf],
  [/^756\.\d{4}\.\d{4}\.\d\d$/, ahv],
  [/^\d{8}-?[A-Z]$/, dni],
  [/^[XYZ]-?\d{7}-?[A-Z]$/, nie],
  [/^\d{6}[A-]\d{3}[A-Y]$/, hetu],
  [/^[12] \d\d \d\d \d\d \d{3} \d{3} \d\d$/, nir],
  [/^[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]$/, nino],
  [/^[A-Z]{1,2}\d{6}\([\dA]\)$/, hkid],
  [/^\d{4} \d{4} \d{4}$/, aadhaar],
  [/^[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]$/, codiceFiscale],
  [/^(?:19\d{6}|[4-9]\d{5})-\d{4}$/, personnummer],
  [/^\d-\d{4}-\d{5}-\d\d-\d$/, thaiId],
  [/^[A-Z][12]\d{8}$/, taiwanId],
];

/** Whether a number is a national identity number by its form and check digit alone. */
export function isIdentityNumber(number: string): boolean {
  return FORMS.some(([form, validate]) => form.test(number) && validate?.(number).isValid !== false);
}

const CARD = /^(?:[3-6]\d{3}([ -])\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?|3[47]\d\d([ -])\d{6}\2\d{5})$/;
const IBAN = /^[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?$/;
/** The numbers that payment services publish for tests repeat a few digits. */
const TEST_CARD = /^4242.?4242|^\d{4}.?(\d)\1{3}.?\1{3}|^5555.?5555/;

/** Whether a number is a payment card's, written in groups, or an IBAN. */
export function isBankNumber(number: string): boolean {
  const compact = number.replace(/[ -]/g, '');
  if (CARD.test(number)) return !TEST_CARD.test(number) && luhnChecksumValidate(compact);
  return IBAN.test(number) && compact.length >= 15 && mod97base10Validate(compact.slice(4) + compact.slice(0, 4));
}
