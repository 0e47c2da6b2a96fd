import { groupBy } from '../../format/values.js';
import { compareVersions } from '../../format/versions.js';
import type { ReportEntry } from '../rule.js';
import type { RegistryRule } from './context.js';

const numbersOf = (version: string) => /^v?([\d.]*)/i.exec(version)?.[1]?.match(/\d+/g)?.map(Number) ?? [];

/** A version that is far too high stays the newest for good, and makes every true result look old. */
export const oddVersion: RegistryRule = {
  id: 'odd-version',
  *check({ contents, activeReports }) {
    const reports = contents.entries.filter(
      (entry): entry is ReportEntry => entry.kind === 'report' && !entry.value.withdrawn,
    );
    const usualVersions = new Map<string, string | undefined>();
    for (const [client, ofClient] of groupBy(reports, ({ value }) => value.client.name)) {
      const versions = [...new Set(ofClient.flatMap(({ value }) => value.client.version ?? []))].sort(compareVersions);
      // The middle one, so that an earlier slip does not excuse the next.
      usualVersions.set(client, versions[(versions.length - 1) >> 1]);
    }
    for (const { file, value } of activeReports) {
      const { name, version } = value.client;
      const usual = usualVersions.get(name);
      if (!version || !usual || version === usual) continue;
      const [numbers, usualNumbers] = [numbersOf(version), numbersOf(usual)];
      if (!isFarAbove(numbers, usualNumbers)) continue;
      const odd = { file, code: 'odd-version', pointer: '/client/version', version, usual } as const;
      const lacksZero = usualNumbers[0] === 0 && numbers.length === usualNumbers.length - 1 && numbers[0] !== 0;
      yield lacksZero
        ? { ...odd, meant: `0.${version.replace(/^v/i, '')}`, lenientOnceMerged: true }
        : { ...odd, meant: undefined, severity: 'warning' };
    }
  },
};

function isFarAbove(numbers: readonly number[], usual: readonly number[]): boolean {
  const place = numbers[0] === usual[0] ? 1 : 0;
  const [number, usualNumber] = [numbers[place], usual[place]];
  if (number === undefined || usualNumber === undefined) return false;
  // A version with a part fewer has probably lost its first one, or a dot.
  return number > (numbers.length < usual.length ? 2 * usualNumber + 5 : 8 * usualNumber + 50);
}
