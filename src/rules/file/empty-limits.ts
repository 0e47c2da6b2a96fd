import type { FileRule } from '../rule.js';

const PLACEHOLDER =
  /^(?:none(?:known|found)?|na|no|nil|null|nothing|notapplicable|no(?:known)?limit(?:ation)?s?|noresponse|tbd|unknown|暂?[无無](?:限制)?|没有(?:限制)?|沒有|不适用|なし|없음|)$/;

// Spelled out, because the Unicode property takes milliseconds to compile.
const NOT_A_LETTER = /[^a-z\d\xc0-\u1fff\u3040-\ud7ff]/g;

export function isEmptyLimit(limit: string): boolean {
  if (limit.length > 32) return false;
  const plain = /^[ -~]*$/.test(limit) ? limit : limit.normalize('NFKC');
  return PLACEHOLDER.test(plain.toLowerCase().replace(NOT_A_LETTER, ''));
}

export const emptyLimits: FileRule = {
  id: 'empty-limits',
  report: ({ limits }) => (limits.every(isEmptyLimit) ? [{ code: 'empty-limits', pointer: '/limits' }] : []),
};
