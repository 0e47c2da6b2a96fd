import type { FileRule } from '../rule.js';

const PLACEHOLDER =
  /^(?:none(?:known|found)?|na|no|nil|null|nothing|notapplicable|no(?:known)?limit(?:ation)?s?|noresponse|tbd|unknown|暂?[无無](?:限制)?|没有(?:限制)?|沒有|不适用|なし|없음|)$/;

export function isEmptyLimit(limit: string): boolean {
  return (
    limit.length < 32 &&
    PLACEHOLDER.test(
      limit
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ''),
    )
  );
}

export const emptyLimits: FileRule = {
  id: 'empty-limits',
  report({ limits }) {
    if (!limits.every(isEmptyLimit)) return [];
    return [
      {
        pointer: '/limits',
        message: 'The report claims to have no limits, and every test has some.',
        remedy: 'Name one thing that it does not show, such as "One task, one run."',
      },
    ];
  },
};
