import type { ListedSkill } from '../listing.js';

/** A description keeps its line breaks, so only the `Path:` line shows where an entry ends. */
export function listed(text: string): ListedSkill[] {
  const list = text.split('Current available skills:\n### ')[1] ?? '';
  return [...list.matchAll(/^- (.+?): ([\s\S]*?)\n {2}Path: (.*)$/gm)].map(([, name = '', rest = '', location]) => ({
    name,
    description: rest.split('\n  When to use: ')[0] ?? '',
    location,
  }));
}
