import type { Match } from '../leak.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import { BANK_LABEL, IDENTITY_ACRONYM, IDENTITY_LABEL, isBankNumber, isIdentityNumber } from './identity-numbers.js';
import { isPhoneNumber, PHONE_LABEL } from './phones.js';

const FORMS = [
  // An IBAN, and the identity numbers of Italy, Mexico, India and Britain.
  '[A-Z]{2}\\d\\d(?: ?[A-Z\\d]{4}){2,7}(?: ?\\d{1,3})?',
  '[A-Z]{4,6}\\d{2,6}[A-Z][A-Z\\d]{0,7}',
  '[A-Z]{2}(?: \\d\\d){3} [A-D]',
  // Digits in groups, with the letters that identity numbers begin or end with.
  '(?:\\(?\\+|\\(|0\\d{2,4} ?/ ?|[A-Z]{1,2}|[XYZ]-)?\\d(?:(?:[ .-]|\\) ?-?| ?\\()?\\d){5,21}(?:\\([\\dA]\\)|-?[A-Zx](?:\\d{3}[A-Z\\d])?)?',
];
/** A number that is not part of a longer word, path, version or time. The lookahead only saves time. */
const NUMBER = new RegExp(
  `(?=[\\d+(A-Z][\\d +().A-Z/-]{5})(?<![\\w/+@%$€£¥~^]|\\w[.-]|\\d[ :])(?:${FORMS.join('|')})(?![\\w%@]|[.:/-]\\w|\\.\\.|\\*| \\d{2,}(?![\\w:/-]))`,
  'g',
);
const DATE_OR_VERSION =
  /^(?:19|20)\d\d([ .-])\d\d?\1\d\d?(?: |$)|^\d\d?([.-])\d\d?\2(?:19|20)\d\d(?: |$)|^20\d\d[01]\d[0-3]\d$|^\d+\.\d+$|^[1-9]\d?(?:\.\d+){2,3}$/;
const OTHER_LABEL =
  /(?<![a-z])(?:order|invoice|ticket|tracking|shipment|parcel|sku|part|serial|item|model|ref|reference|case|isbn|ean|po|version|build|job|run|issue|transaction|txn|[a-z]*id(?<!val.d|pa.d|sa.d|d.d)|timestamp|bestel\w*|rechnung\w*|auftrag\w*|commande|facture|pedido|factura)s?(?![a-z])|订单|訂單|单号|單號|编号|流水|货号|型号|版本|序列号|工单|发票|注文|伝票|型番|주문|송장|[Зз]аказ/i;

const KINDS = [
  { kind: 'id-number', labels: [IDENTITY_LABEL, IDENTITY_ACRONYM], shape: /^[A-Z]{0,6} ?-?\d[\w ().-]{5,}$/ },
  { kind: 'bank-account', labels: [BANK_LABEL], shape: /^(?:[A-Z]{2}\d\d[A-Z\d ]{11,}|\d[\d -]{6,})$/ },
  { kind: 'phone', labels: [PHONE_LABEL], shape: /^\D{0,2}(?<![A-Z])(?:\d[ ()./-]{0,3}){7,15}$/ },
];
/** What may stand between a label and its number: a few short words, and no other figure. */
const LONGEST_GAP = 16;
const LABEL_WINDOW = 56;

const JSON_NUMBER = /^[1-9]\d*(?:\.\d+)?$/;
const BETWEEN_JSON_STRINGS = /(?:^|")(?:[\s\d[\]{},:.eE+-]|true|false|null)*[[,:]\s*-?$|^\s{40}$/;
const AFTER_JSON_NUMBER = /\s*(?:[,\]}]|$)/y;

/** Finds phone, identity, card and bank account numbers, by the label before them or else by their form. */
export function findPersonalNumbers(text: string): Match[] {
  return allMatches(NUMBER, text).flatMap(({ 0: number, index: start }): Match[] => {
    if (DATE_OR_VERSION.test(number)) return [];
    const end = start + number.length;
    const before = textBefore(text, start, LABEL_WINDOW);
    const kind = kindOf(number, before.slice(before.lastIndexOf('\n') + 1), text.slice(end, end + 8));
    if (!kind) return [];

    // Outside the strings of a JSON document, a marker needs quotes, and only a key shows how to write them.
    const mayBeJson = JSON_NUMBER.test(number) && BETWEEN_JSON_STRINGS.test(before);
    if (!mayBeJson || !matchAt(AFTER_JSON_NUMBER, text, end)) return [{ kind, start, end }];
    const afterKey = /"\s*:\s*$/.exec(before);
    return afterKey ? [{ kind, start, end, quoteAt: start - afterKey[0].length }] : [];
  });
}

function kindOf(number: string, before: string, after: string): string | undefined {
  const lead = /[^\d\]]*$/.exec(before)?.[0] ?? '';
  const other = gapAfter(OTHER_LABEL, lead);
  const labelled = KINDS.find(
    ({ labels, shape }) =>
      shape.test(number) && labels.some((label) => gapAfter(label, lead) <= Math.min(other, LONGEST_GAP)),
  );
  if (labelled) return /^(\d)(?:\D?\1)+$/.test(number) ? undefined : labelled.kind;
  // "ID" is what people call an identity number too.
  if (isIdentityNumber(number) && (other > LONGEST_GAP || /\bu?id\b\D{0,12}$/i.test(lead))) return 'id-number';
  if (other <= LONGEST_GAP || lead.endsWith('#')) return undefined;
  if (isBankNumber(number)) return 'bank-account';
  return isPhoneNumber(number, /[\u3400-\u9fff]/.test(lead.slice(-8) + after.split(/["\n]/)[0])) ? 'phone' : undefined;
}

/** How many characters follow the last such label in a text. */
function gapAfter(label: RegExp, text: string): number {
  let gap = Number.POSITIVE_INFINITY;
  for (let rest = text, found = label.exec(rest); found; found = label.exec(rest)) {
    rest = rest.slice(found.index + found[0].length);
    gap = rest.length;
  }
  return gap;
}
