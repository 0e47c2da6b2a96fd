import type { Skill } from '../read.js';
import type { Tool } from '../seen.js';

export interface LoadDefect {
  rule: string;
  /** What a client's `drops` calls it, if the rule covers several defects that clients treat differently. */
  cause?: string;
  /** In SKILL.md. */
  line?: number;
  message: string;
  fix: string;
  /** Those that were seen to drop a skill with this defect. It may be none, and the list may be incomplete. */
  droppedBy: readonly Tool[];
}

/** At most one defect: one cause gives one finding. Its `droppedBy` has the installers, and each client adds itself. */
export type DefectCheck = (skill: Skill) => LoadDefect | undefined;

export function fieldOf(skill: Skill, key: string) {
  return skill.header.fields.find((field) => field.key === key);
}

export const lineOf = (skill: Skill, key: string): number => fieldOf(skill, key)?.line ?? 1;

/** In characters as people count them: an emoji is one, not two. */
export const lengthOf = (text: string): number => [...text].length;

/** With thousands separated, whatever the locale. */
export const figure = (count: number): string => count.toLocaleString('en-GB');
