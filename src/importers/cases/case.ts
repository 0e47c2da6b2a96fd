import { quote } from '../../format/problem.js';
import type { Permissions, PlannedCheck, PlannedTask } from '../../format/types.js';
import { allOf } from '../../messages/en/words.js';

/** What a case says about which skill should be used. */
export interface Routing {
  /** Of whichever skill is tested. */
  expect?: 'select' | 'ignore' | undefined;
  /** The names of skills that should be used, and of those that should not. */
  selects: string[];
  avoids: string[];
}

/** One test of another tool, on its way to being a planned task. */
export interface Case extends Routing {
  id: string;
  /** How the person finds it in the file. */
  label: string;
  /** Nothing if the case cannot become a task. A remark then says why. */
  text?: string | undefined;
  /** In a file for several skills, those that it tests. */
  about?: string[];
  checks: PlannedCheck[];
  files: NonNullable<PlannedTask['files']>;
  allow: Permissions;
  /** For the person. One that starts with "Left out" is a loss. */
  remarks: string[];
}

export function emptyCase(id: string, label: string): Case {
  return { id, label, selects: [], avoids: [], checks: [], files: {}, allow: {}, remarks: [] };
}

/** `plugin:skill` is the skill. */
export const bareName = (name: string): string => name.slice(name.lastIndexOf(':') + 1).trim();

export const hasName = (names: readonly string[], skill: string): boolean =>
  names.some((name) => bareName(name).toLowerCase() === skill.toLowerCase());

/** What should happen to `skill`. Nothing if the case speaks only of other skills. */
export function expectationOf({ expect, selects, avoids }: Routing, skill: string): Routing['expect'] {
  if (expect === 'ignore' || hasName(avoids, skill)) return 'ignore';
  if (hasName(selects, skill)) return 'select';
  return expect ?? (selects.length + avoids.length > 0 ? undefined : 'select');
}

/** The one skill that some cases are about, if they show it. */
export function onlySkillOf(cases: readonly Routing[]): string | undefined {
  const selected = cases.flatMap(({ selects }) => selects);
  const [name, another] = new Set(
    (selected.length > 0 ? selected : cases.flatMap(({ avoids }) => avoids)).map(bareName),
  );
  return another === undefined ? name : undefined;
}

export const OF_OTHER_SKILL = 'Left out, because it is about another skill, which --skill can choose';

export const noPlaceFor = (key: string): string =>
  `Left out, because a plan has no place for it, the field ${quote(key)}`;

/** Each remark once, with the cases that it is about. */
export function notesOf(cases: readonly Pick<Case, 'label' | 'remarks'>[]): string[] {
  const labels = new Map<string, Set<string>>();
  for (const { label, remarks } of cases)
    for (const remark of remarks) labels.set(remark, (labels.get(remark) ?? new Set<string>()).add(label));
  return [...labels].map(([remark, of]) => {
    const shown = of.size > 6 ? [...[...of].slice(0, 5), `${of.size - 5} more`] : of;
    return `${remark}: ${allOf(shown)}.`;
  });
}
