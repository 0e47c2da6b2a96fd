import { acceptsSkill } from '../../format/config.js';
import { CONFIG_FILE } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import type { RegistryRule } from './context.js';

export const unknownSkill: RegistryRule = {
  id: 'unknown-skill',
  *check({ standing, contents }) {
    for (const entry of standing) {
      const { skill } = entry.value;
      if (acceptsSkill(contents.config, skill)) continue;
      yield {
        file: entry.file,
        // Evidence cannot be deleted, so a shorter list must not break the registry.
        severity: contents.isCommitted(entry) ? 'warning' : 'error',
        pointer: '/skill',
        message: `This registry only takes the skills in its ${CONFIG_FILE}, and ${quote(skill.name)} from ${quote(skill.source)} is not one.`,
        remedy: 'Check the name and the source, or ask a maintainer to add the skill first.',
      };
    }
  },
};
