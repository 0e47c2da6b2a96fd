import type { Client } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import type { ManualOnlySetting } from '../clients/loading.js';
import { parseYaml } from '../format/frontmatter.js';
import { isRecord } from '../format/values.js';
import type { Note, Placed } from '../rules/skill-findings.js';
import { lineOf, readText, type Skill } from './read.js';
import { toolLabel, toolOf } from './tools.js';

const SETTINGS = [...new Set(DRIVEN_CLIENTS.flatMap(({ driver }) => driver.loading.manualOnly ?? []))];

function hasSetting(skill: Skill, { file, key, value }: ManualOnlySetting): boolean {
  const parsed = file ? parseYaml(readText(skill.folder, file)?.text ?? '', 1) : skill.header;
  const values: unknown = 'values' in parsed ? parsed.values : undefined;
  const set = key.split('.').reduce((at, part) => (isRecord(at) ? at[part] : undefined), values);
  return [value, String(value), value ? 'yes' : 'no'].some((each) => each === set);
}

/** The installer takes such a skill only when it is named. */
export const isInternal = ({ frontmatter: { metadata } }: Skill): boolean =>
  isRecord(metadata) && metadata.internal === true;

export const isManualOnly = (skill: Skill): boolean => SETTINGS.some((each) => !each.file && hasSetting(skill, each));

const hasPaths = ({ frontmatter }: Skill) =>
  [frontmatter.paths].flat().some((pattern) => typeof pattern === 'string' && !['', '**'].includes(pattern));

/** How the skill asks to be kept from the model, if it does so in a way that this client obeys. */
export function whyHiddenIn(skill: Skill, { driver }: Client): 'manual-only' | 'paths' | undefined {
  if (driver?.loading.manualOnly && hasSetting(skill, driver.loading.manualOnly)) return 'manual-only';
  return driver?.loading.obeysPaths && hasPaths(skill) ? 'paths' : undefined;
}

/** A skill that asks to be hidden has no defect, but it is a reason for never being picked up. */
export function hiddenNotes(skill: Skill): Placed<Note>[] {
  const clients = (test: (why: string | undefined) => boolean) =>
    DRIVEN_CLIENTS.filter((client) => test(whyHiddenIn(skill, client))).map((client) => toolLabel(toolOf(client)));
  const notes: Placed<Note>[] = [];
  const used = SETTINGS.find((setting) => hasSetting(skill, setting));
  if (used) {
    notes.push({
      code: 'manual-only',
      ...(used.file ? { file: used.file } : { line: lineOf(skill, used.key) }),
      hiddenIn: clients((why) => why === 'manual-only'),
      listedIn: clients((why) => why === undefined),
      missing: SETTINGS.filter((setting) => !hasSetting(skill, setting)),
    });
  }
  const hiddenIn = clients((why) => why === 'paths');
  if (hiddenIn.length > 0) notes.push({ code: 'paths', line: lineOf(skill, 'paths'), hiddenIn });
  if (isInternal(skill)) notes.push({ code: 'internal', line: lineOf(skill, 'metadata') });
  return notes;
}
