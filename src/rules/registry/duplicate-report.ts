import { compareDates, instantOf } from '../../format/dates.js';
import { skillKey } from '../../format/layout.js';
import { wordingKey } from '../../format/spelling.js';
import type { Report } from '../../format/types.js';
import { canonical, groupBy } from '../../format/values.js';
import { normaliseVersion } from '../../format/versions.js';
import type { Entry, ReportEntry } from '../rule.js';
import type { RegistryRule } from './context.js';

export const duplicateReport: RegistryRule = {
  id: 'duplicate-report',
  *check(registry) {
    for (const [{ file, value }, original] of findDuplicates(registry.contents.entries)) {
      const first = original.value;
      const canFollow = compareDates(first.testedAt, value.testedAt) <= 0;
      const found = { file, original: { id: first.id, path: original.file.path }, canFollow };
      // With no name on either, they are surely one person's only if one is a copy, or both were just made here.
      const areMadeHere = registry.contents.observedAnew && !registry.contents.isCommitted(original);
      if (!value.reporter && !areMadeHere && contentOf(value) !== contentOf(first))
        yield { ...found, code: 'maybe-duplicate-report', severity: 'warning' };
      else yield { ...found, code: 'duplicate-report', lenientOnceMerged: !isSpelledAlike(value, first) };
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
    `${value.skill.name.toLowerCase()} ${value.client.name} ${versionOf(value)} ${value.reporter?.toLowerCase()}`;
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

const versionOf = ({ client }: Report) => client.version && normaliseVersion(client.version);

function setUpOf(report: Report): string {
  const { skill, installer, discovery, install, listing, origin } = report;
  const client = { ...report.client, version: versionOf(report) };
  const layers = [installer, discovery?.status, install, listing?.status];
  return canonical([skillKey(skill), skill.digest, skill.commit, client, layers, origin?.url]);
}

/** All that a report says beyond its set-up. */
const contentOf = ({ id: _id, $schema: _schema, skill: _skill, client: _client, ...rest }: Report) => canonical(rest);

/** Two reports that differ in spelling were once taken for different ones, and may both be merged. */
function isSpelledAlike(a: Report, b: Report): boolean {
  const spellingOf = ({ skill, client }: Report) => canonical([skill.name, skill.source.toLowerCase(), client.version]);
  const exactly = (text: string) => text;
  const said = new Set(observationsOf(b, exactly));
  return spellingOf(a) === spellingOf(b) && observationsOf(a, exactly).some((each) => said.has(each));
}

function observationsOf({ runs = [], block }: Report, keyOfText = wordingKey): string[] {
  if (runs.length === 0) return block ? [] : ['no run'];
  return runs
    .filter((run) => !run.block)
    .map(({ task, baseline = false, selection, outcome }) => {
      const asked = { expect: 'select', laterTurn: false, ...task, text: keyOfText(task.text) };
      return canonical([asked, baseline, selection?.status, outcome?.status]);
    });
}
