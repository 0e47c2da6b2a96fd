import type { ChangeRule } from './context.js';

const PROSE_OR_PICTURE = /(?:\.(?:md|png|jpe?g|gif|webp)|(?:^|\/)LICEN[CS]E)$/i;

export const mixedChange: ChangeRule = {
  id: 'mixed-change',
  *check({ added: [first], change }) {
    const paths = change.otherPaths.filter((path) => !PROSE_OR_PICTURE.test(path) || path.endsWith('SKILL.md'));
    if (first && paths.length > 0) yield { file: first.file, code: 'mixed-change', severity: 'warning', paths };
  },
};
