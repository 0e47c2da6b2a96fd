import { isRecord } from '../format/values.js';
import { lineOf } from './defects/defect.js';
import { parseYaml } from './frontmatter.js';
import { readText, type Skill } from './read.js';
import { CLAUDE, CODEX, COPILOT, describeTools, GEMINI, OPENCODE } from './seen.js';

const FLAG = 'disable-model-invocation';
const CODEX_SETTINGS = 'agents/openai.yaml';

export const isManualOnly = (skill: Skill): boolean => [true, 'true'].some((yes) => skill.frontmatter[FLAG] === yes);

function isHiddenInCodex(skill: Skill): boolean {
  const parsed = parseYaml(readText(skill.folder, CODEX_SETTINGS)?.text ?? '', 1);
  const policy = 'values' in parsed ? parsed.values.policy : undefined;
  return isRecord(policy) && policy.allow_implicit_invocation === false;
}

/** A skill that asks not to be auto-selected has no defect, but it is a reason for never being picked up. */
export function manualOnlyNote(skill: Skill) {
  const [byFlag, inCodex] = [isManualOnly(skill), isHiddenInCodex(skill)];
  if (!byFlag && !inCodex) return undefined;
  const obeying = [...(byFlag ? [CLAUDE, COPILOT] : []), ...(inCodex ? [CODEX] : [])];
  const others = [CLAUDE, CODEX, GEMINI, OPENCODE, COPILOT].filter((client) => !obeying.includes(client));
  const missing = byFlag ? `\`policy.allow_implicit_invocation: false\` in ${CODEX_SETTINGS}` : `\`${FLAG}: true\``;
  return {
    rule: 'manual-only',
    ...(byFlag ? { line: lineOf(skill, FLAG) } : { file: CODEX_SETTINGS }),
    message: `By its own wish the skill is hidden from the model in ${describeTools(obeying)}. It is still listed in ${describeTools(others)}.`,
    fix: `If it should be auto-selected, delete the setting.${byFlag && inCodex ? '' : ` If not, also set ${missing}.`}`,
  };
}
