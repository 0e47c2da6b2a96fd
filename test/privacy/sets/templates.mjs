// Reads the sets that are written as text: one item on a line, under `# family` headings.
// ⟦…⟧ marks the private part, ⏎ is a line break, and «name» or «name:length» is drawn at run time.
import { readFileSync } from 'node:fs';
import { luhnChecksumDigit, verhoeffGenerate } from 'stdnum/lib/cjs/util/checksum.js';
import { B62, DIGIT, LOWER, random, UPPER } from './random.mjs';

const WORDS = 'tiger summer monkey dragon coffee winter orange falcon pepper marble sunset maple'.split(' ');
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const syllables = (r, count) => Array.from({ length: count }, () => r.pick('bdklmnrstvz') + r.pick('aeiou')).join('');
const weighted = (digits, weights) => weights.reduce((sum, weight, i) => sum + weight * Number(digits[i]), 0);
const falling = (from, count) => Array.from({ length: count }, (_, i) => from - i);
const birthday = (r) => `${r.pick('789')}${r.pick(DIGIT)}0${r.pick('123456789')}1${r.pick(DIGIT)}`;
const grouped = (digits) => digits.replace(/.{4}(?=.)/g, '$& ');
const withLuhn = (digits) => digits + luhnChecksumDigit(digits);
const withCpfDigit = (digits) =>
  digits + (((weighted(digits, falling(digits.length + 1, digits.length)) * 10) % 11) % 10);

const DRAW = {
  d: (r, n) => r.digits(n),
  d3: (r) => r.pick('2345678') + r.pick('2345678') + r.pick(DIGIT),
  wide: (r, n) => r.str('０１２３４５６７８９', n),
  hex: (r, n) => r.hex(n),
  HEX: (r, n) => r.hex(n).toUpperCase(),
  b32: (r, n) => r.str(`${UPPER}234567`, n),
  b62: (r, n) => r.b62(n),
  b64: (r, n) => r.str(`${B62}+/`, n),
  u64: (r, n) => r.url64(n),
  up: (r, n) => r.str(UPPER + DIGIT, n),
  low: (r, n) => r.b36(n),
  alow: (r, n) => r.str(LOWER, n),
  alpha: (r, n) => r.str(LOWER + UPPER, n),
  uuid: (r) => r.uuid(),
  jwt: (r) =>
    `${[{ alg: 'HS256' }, { sub: r.hex(12) }].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.${r.url64(43)}`,
  basic: (r) => btoa(`${syllables(r, 3)}:${r.b62(14)}`),
  pw: (r) =>
    r.pick([
      `${capital(r.pick(WORDS))}${r.digits(4)}!`,
      `${r.pick(WORDS)}${r.digits(2)}`,
      `${capital(r.pick(WORDS))}#${r.digits(3)}`,
      `${capital(r.pick(WORDS))}${capital(r.pick(WORDS))}${r.digits(2)}`,
      `${capital(r.pick(WORDS))}_${r.digits(4)}`,
      `${capital(r.pick(WORDS)).replace(/[aeo]/g, (vowel) => ({ a: '4', e: '3', o: '0' })[vowel])}$${r.digits(2)}`,
    ]),
  rpw: (r) => `${r.b62(5)}${r.pick('!#$%^&*')}${r.b62(4)}${r.pick('!#$%^&*')}${r.b62(5)}`,
  'rpw-url': (r) => encodeURIComponent(DRAW.rpw(r)),
  words: (r) => Array.from({ length: 4 }, () => r.pick(WORDS)).join(' '),
  user: (r) => syllables(r, 3) + r.pick(['', '', 'n', r.digits(2)]),
  corp: (r) => `${syllables(r, 2)}${r.pick(['tech', 'soft', 'x', 'labs'])}`,
  CORP: (r) => DRAW.corp(r).toUpperCase(),
  han: (r) => r.pick('王李张刘陈杨') + r.str('伟芳娜敏静强磊洋', r.pick([1, 2])),
  cnid: (r) => {
    const digits = `${r.pick(['110105', '310104', '440305', '510107'])}19${birthday(r)}${r.digits(3)}`;
    return digits + '10X98765432'[weighted(digits, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]) % 11];
  },
  ssn: (r) => `${r.pick('12345')}${r.digits(2)}-${r.digits(2)}-${r.digits(4)}`,
  rrn: (r) => `${birthday(r)}-${r.pick('12')}${r.digits(6)}`,
  mynumber: (r) => grouped(r.digits(12)),
  bsn: (r) => r.digits(9),
  cpf: (r) => withCpfDigit(withCpfDigit(r.digits(9))).replace(/(...)(...)(...)/, '$1.$2.$3-'),
  dni: (r) => r.digits(8).replace(/.+/, (digits) => digits + 'TRWAGMYFPDXBNJZSQVHLCKE'[digits % 23]),
  aadhaar: (r) =>
    grouped(`${r.pick('23456789')}${r.digits(10)}`.replace(/.+/, (digits) => digits + verhoeffGenerate(digits))),
  twid: (r) => `A${r.pick('12')}${r.digits(8)}`,
  pesel: (r) => birthday(r) + r.digits(5),
  card: (r) => grouped(withLuhn(`4${r.digits(14)}`)),
  unionpay: (r) => withLuhn(`622202${r.digits(12)}`),
  iban: (r) => {
    const account = r.digits(18);
    return grouped(`DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0')}${account}`);
  },
};

function items(file, seed) {
  const r = random(seed);
  let kind = '';
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .flatMap((template) => {
      if (template.startsWith('# ')) kind = template.slice(2);
      if (template.startsWith('# ') || template === '') return [];
      const marked = template
        .replaceAll('⏎', '\n')
        .replace(/«([\w-]+)(?::(\d+))?»/g, (_, name, length) => DRAW[name](r, Number(length)));
      return { kind, template, text: marked.replace(/[⟦⟧]/g, ''), secret: /⟦(.*)⟧/s.exec(marked)?.[1] };
    });
}

/** A set with the interface of corpus.mjs, from `<folder>/leaks.txt` and `<folder>/clean.txt`. */
export function templateSet(folder) {
  return { leaks: (seed) => items(`${folder}/leaks.txt`, seed), clean: (seed) => items(`${folder}/clean.txt`, seed) };
}
