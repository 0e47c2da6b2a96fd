import MarkdownIt from 'markdown-it';
import { expect } from 'vitest';

export const HOSTILE = '@victim fixes #99 GH-99 [x](https://evil.example) <img src=x> ` www.evil.example |';

/** Nothing of `HOSTILE` is live, on a page or in a commit's message. */
export function expectInert(markdown) {
  const html = new MarkdownIt({ html: true }).render(markdown);
  expect(html).not.toMatch(/<(?:a|img)\b/);
  expect(html.replace(/<code\b.*?<\/code>/gs, '')).not.toContain('www.evil');
  expect(markdown + html).not.toMatch(/@victim|#99|gh-99\b(?![\w/.-]*\.json)|https:\/\/evil/i);
}
