import type { Client } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import type { ManualOnlySetting } from '../clients/loading.js';
import { isRecord } from '../format/values.js';
import type { Note, Placed } from '../rules/skill-findings.js';
import { parseYaml } from './frontmatter.js';
import { lineOf, readText, type Skill } from './read.js';
import { toolLabel, toolOf } from './tools.js';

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
export function manualOnlyNote(skill: Skill): Placed<Note> | undefined {
  const used = SETTINGS.find((setting) => hasSetting(skill, setting));
  if (!used) return undefined;
  const clients = (hidden: boolean) =>
    DRIVEN_CLIENTS.filter((client) => isHiddenIn(skill, client) === hidden).map((client) => toolLabel(toolOf(client)));
  return {
    code: 'manual-only',
    ...(used.file ? { file: used.file } : { line: lineOf(skill, used.key) }),
    hiddenIn: clients(true),
    listedIn: clients(false),
    missing: SETTINGS.filter((setting) => !hasSetting(skill, setting)),
  };
}
