import type { Client } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import type { ManualOnlySetting } from '../clients/loading.js';
import { isRecord } from '../format/values.js';
import { lineOf } from './defects/defect.js';
import { parseYaml } from './frontmatter.js';
import { readText, type Skill } from './read.js';
import { describeTools, toolOf } from './seen.js';

const SETTINGS = [...new Set(DRIVEN_CLIENTS.flatMap(({ driver }) => driver.loading.manualOnly ?? []))];

function hasSetting(skill: Skill, { file, key, value }: ManualOnlySetting): boolean {
  const parsed = file ? parseYaml(readText(skill.folder, file)?.text ?? '', 1) : skill.header;
  const values: unknown = 'values' in parsed ? parsed.values : undefined;
  return String(key.split('.').reduce((at, part) => (isRecord(at) ? at[part] : undefined), values)) === String(value);
}

/** Whether the skill asks to be kept from the model, in a way that this client obeys. */
export const isHiddenIn = (skill: Skill, { driver }: Client): boolean =>
  driver?.loading.manualOnly !== undefined && hasSetting(skill, driver.loading.manualOnly);

export const isManualOnly = (skill: Skill): boolean => SETTINGS.some((each) => !each.file && hasSetting(skill, each));

/** A skill that asks not to be auto-selected has no defect, but it is a reason for never being picked up. */
export function manualOnlyNote(skill: Skill) {
  const used = SETTINGS.find((setting) => hasSetting(skill, setting));
  if (!used) return undefined;
  const where = (hidden: boolean) =>
    describeTools(DRIVEN_CLIENTS.filter((client) => isHiddenIn(skill, client) === hidden).map(toolOf));
  const missing = SETTINGS.filter((setting) => !hasSetting(skill, setting)).map(
    ({ file, key, value }) => ` If not, also set \`${key}: ${value}\`${file ? ` in ${file}` : ''}.`,
  );
  return {
    rule: 'manual-only',
    ...(used.file ? { file: used.file } : { line: lineOf(skill, used.key) }),
    message: `By its own wish the skill is hidden from the model in ${where(true)}. It is still listed in ${where(false)}.`,
    fix: `If it should be auto-selected, delete the setting.${missing.join('')}`,
  };
}
