import { between, type ListedSkill, listedAsBullets } from '../listing.js';

/** An entry ends in `(file: r1/name/SKILL.md)`, where `r1` stands for a folder that is named further up. */
export function listed(text: string): ListedSkill[] {
  const roots = new Map([...text.matchAll(/^- `(r\d+)` = `(.*)`$/gm)].map(([, alias, folder]) => [alias, folder]));
  return listedAsBullets(between(text, '### Available skills\n', '\n#')).map(({ name, description }) => {
    const at = description.lastIndexOf('(file: ');
    if (at === -1) return { name, description };
    const path = between(description.slice(at), '(file: ', 'SKILL.md)');
    const location = path.replace(/^r\d+/, (alias) => roots.get(alias) ?? alias);
    return { name, description: description.slice(0, at).trim(), location };
  });
}
