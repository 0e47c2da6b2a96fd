import { compareDates, instantOf } from '../../format/dates.js';
import { skillKey } from '../../format/layout.js';
import type { Report, Run } from '../../format/types.js';
import { canonical, groupBy } from '../../format/values.js';
import type { Entry, ReportEntry } from '../rule.js';
import type { RegistryRule } from './context.js';

export const duplicateReport: RegistryRule = {
  id: 'duplicate-report',
  *check(registry) {
    for (const [{ file, value }, original] of findDuplicates(registry.contents.entries)) {
      const canFollow = compareDates(original.value.testedAt, value.testedAt) <= 0;
      yield {
        file,
        code: 'duplicate-report',
        original: { id: original.value.id, path: original.file.path },
        canFollow,
      };
    }
  },
};

/** Each judged report that says again what an earlier one said, with that earlier one. */
export function findDuplicates(entries: readonly Entry[]): Map<ReportEntry, ReportEntry> {
  const candidates = entries.filter(
    (entry): entry is ReportEntry => entry.kind === 'report' && !entry.value.follows && !entry.value.withdrawn,
  );
  const duplicates = new Map<ReportEntry, ReportEntry>();
  // The cheap key spares nearly every report the full comparison.
  const roughly = ({ value }: ReportEntry) =>
    `${value.skill.name} ${value.client.name} ${value.client.version} ${value.reporter?.toLowerCase()}`;
  for (const similar of groupBy(candidates, roughly).values()) {
    if (similar.length === 1 || !similar.some((entry) => entry.judged)) continue;
    for (const alike of groupBy(similar, ({ value }) => setUpOf(value)).values()) {
      if (alike.length > 1) markRepeats(alike, duplicates);
    }
  }
  return duplicates;
}

function markRepeats(alike: ReportEntry[], duplicates: Map<ReportEntry, ReportEntry>): void {
  alike.sort(
    (a, b) => Number(a.judged) - Number(b.judged) || instantOf(a.value.testedAt) - instantOf(b.value.testedAt),
  );
  const firstToSay = new Map<string, ReportEntry>();
  for (const entry of alike) {
    for (const observation of observationsOf(entry.value)) {
      const first = firstToSay.get(observation);
      if (!first) firstToSay.set(observation, entry);
      // With equal ids, `duplicate-id` has said it.
      else if (entry.judged && first.value.id !== entry.value.id) duplicates.set(entry, first);
    }
  }
}

function setUpOf({ skill, client, installer, install, origin }: Report): string {
  return canonical([skillKey(skill), skill.digest, skill.commit, client, installer, install, origin?.url]);
}

function observationsOf({ runs = [], block }: Report): string[] {
  if (runs.length === 0) return block ? [] : ['no run'];
  return runs.filter((run) => !run.block).map(observationOf);
}

function observationOf({ task, baseline = false, selection, outcome }: Run): string {
  return canonical([{ expect: 'select', laterTurn: false, ...task }, baseline, selection?.status, outcome?.status]);
}
