import { KNOWN_CLIENT_NAMES } from './known-clients.js';
import { skillKey } from './layout.js';
import type { Place } from './positions.js';
import type { Problem } from './problem.js';
import type { Config, SkillIdentity } from './types.js';

export interface ConfigReading {
  text: string;
  places: Place[];
  problems: Problem[];
  /** Empty if one of the problems is an error. */
  config: Config;
}

export const NO_CONFIG: ConfigReading = { text: '', places: [], problems: [], config: {} };

export const staleAfterDays = (config: Config): number => config.staleAfterDays ?? 90;

/** The clients that a registry wants results for. */
export function wantedClients(config: Config): readonly string[] {
  return config.clients?.map((client) => client.name) ?? KNOWN_CLIENT_NAMES;
}

export function acceptsSkill(config: Config, skill: SkillIdentity): boolean {
  return !config.skills || config.acceptsAnySkill === true || listsSkill(config, skill);
}

export function listsSkill(config: Config, skill: SkillIdentity): boolean {
  return config.skills?.some((each) => skillKey({ name: skill.name, ...each }) === skillKey(skill)) ?? false;
}

/** What the configuration says that a skill does, by language. An entry with no name describes no single skill. */
export function aboutSkills({ skills = [] }: Config): Map<string, Partial<Record<string, string>>> {
  return new Map(
    skills.flatMap(({ source, name, about }) =>
      name && about ? [[skillKey({ source, name }), typeof about === 'string' ? { en: about } : about] as const] : [],
    ),
  );
}
