import type { ChangeRule } from './context.js';

const PROSE_OR_PICTURE = /(?:\.(?:md|png|jpe?g|gif|webp)|(?:^|\/)LICEN[CS]E)$/i;
const MOST_NAMED = 3;

export const mixedChange: ChangeRule = {
  id: 'mixed-change',
  *check({ added: [first], change }) {
    const paths = change.otherPaths.filter((path) => !PROSE_OR_PICTURE.test(path) || path.endsWith('SKILL.md'));
    if (!first || paths.length === 0) return;
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
    yield {
      file: first.file,
      severity: 'warning',
      message: `The change adds evidence and also touches code, workflows or configuration: ${paths.slice(0, MOST_NAMED).join(', ')}${more}.`,
      remedy: 'Send them as two changes, so that evidence can be merged without reviewing code.',
    };
  },
};
