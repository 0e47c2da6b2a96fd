import { parseDocument } from 'yaml';
import type { SkillIdentity } from '../format/types.js';

const STARTER = `# The settings of this skill-compat registry. Every key is optional.

# title: Our skills
# staleAfterDays: 90

# The clients that results are wanted for. Results from below \`retestBefore\` count as stale.
# clients:
#   - { name: codex, retestBefore: 0.177.0 }

# Values that look private and are meant to be public.
# privacy:
#   allow: [support@example.com]
`;

/** The configuration's text, with the list of accepted skills if there are any. Comments are kept. */
export function configurationText(existing: string | undefined, skills: readonly SkillIdentity[]): string {
  const text = existing ?? STARTER;
  if (skills.length === 0) return text;
  const document = parseDocument(text);
  if (document.has('skills')) {
    for (const skill of skills) document.addIn(['skills'], document.createNode(skill));
    return document.toString({ lineWidth: 0 });
  }
  const key = document.createNode('skills');
  key.commentBefore = ' The only skills that this registry accepts, and those that its weekly workflow probes.';
  document.set(key, document.createNode(skills));
  return document.toString({ lineWidth: 0 });
}
