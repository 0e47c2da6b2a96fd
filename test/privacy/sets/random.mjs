export const LOWER = 'abcdefghijklmnopqrstuvwxyz';
export const UPPER = LOWER.toUpperCase();
export const DIGIT = '0123456789';
export const B62 = DIGIT + UPPER + LOWER;

/** mulberry32 with string helpers. */
export function random(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const pick = (list) => list[Math.floor(next() * list.length)];
  const str = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join('');
  const hex = (length) => str(`${DIGIT}abcdef`, length);
  return {
    pick,
    str,
    hex,
    bytes: (length) => Buffer.from(hex(length * 2), 'hex'),
    uuid: () => `${hex(8)}-${hex(4)}-4${hex(3)}-${pick('89ab')}${hex(3)}-${hex(12)}`,
    b62: (length) => str(B62, length),
    b36: (length) => str(DIGIT + LOWER, length),
    url64: (length) => str(`${B62}-_`, length),
    digits: (length) => pick('123456789') + str(DIGIT, length - 1),
  };
}
