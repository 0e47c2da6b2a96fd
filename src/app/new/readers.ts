import { acceptsSkill } from '../../format/config.js';
import { CONFIG_FILE } from '../../format/layout.js';
import { trimInvisible } from '../../format/spelling.js';
import type { Config, SkillIdentity } from '../../format/types.js';
import { FACTS, type FactName } from '../../importers/facts.js';
import { isEmptyLimit } from '../../rules/file/empty-limits.js';
import { Refusal, type Respondent } from '../questions.js';

export const readFact = (name: FactName) => (typed: string) =>
  FACTS[name].read(typed) ?? new Refusal(`Give ${FACTS[name].about}.`);

export const askFact = (ask: Respondent, name: FactName): Promise<string> =>
  ask.text({ id: name, message: `Give ${FACTS[name].about} (${FACTS[name].flag})`, read: readFact(name) });

const LONGEST_NAME = 200;

export function readName(typed: string): string | Refusal {
  const name = trimInvisible(typed);
  return name.length > LONGEST_NAME || /\p{Cc}/u.test(name)
    ? new Refusal(`Give one line of at most ${LONGEST_NAME} characters.`)
    : name;
}

const PLACEHOLDER =
  /^(?:<[^<>]*>|\[[^[\]]*\]|\{\{.*\}\}|(?:TODO|FIXME|TBD)(?::.*)?|todo|x{3,}|lorem ipsum.*|placeholder|待定|待补充)$/s;

/** Text that has to say something: not "TODO", "…", "none" or "<your prompt>". */
export function readRealText(typed: string): string | Refusal {
  const text = trimInvisible(typed);
  return PLACEHOLDER.test(text) || isEmptyLimit(text)
    ? new Refusal('That is a placeholder. Give the real text.')
    : text;
}

export async function askSkill(ask: Respondent, config: Config): Promise<SkillIdentity> {
  const unlisted = new Refusal(`This registry only takes the skills in its ${CONFIG_FILE}, and that is not one.`);
  const sources = [...new Set(config.skills?.map(({ source }) => source))];
  const name = await ask.text({
    id: 'skill',
    message: "The skill's name, as in its SKILL.md",
    example: 'release-notes',
    read(typed) {
      const name = readName(typed);
      if (name instanceof Refusal || !config.skills || config.acceptsAnySkill) return name;
      return sources.some((source) => acceptsSkill(config, { name, source })) ? name : unlisted;
    },
  });
  const source = await ask.text({
    id: 'source',
    message: 'Where it is published: owner/repo, npm:package or an https address',
    example: 'example-org/skills',
    initial: sources.find((source) => acceptsSkill(config, { name, source })),
    read(typed) {
      const source = readFact('source')(typed);
      return source instanceof Refusal || acceptsSkill(config, { name, source }) ? source : unlisted;
    },
  });
  return { name, source };
}
