import { listsSkill } from '../../format/config.js';
import { isError } from '../../format/problem.js';
import { readStored } from '../../format/read.js';
import type { SourceFile } from '../../format/source-file.js';
import type { Config, Report, Stored } from '../../format/types.js';

export interface Refusal {
  path: string;
  reason: string;
}

/** All that a probe writes. The jobs that wrote these files ran other people's code. */
const PROBE_FIELDS = new Set([
  'schemaVersion',
  'id',
  'testedAt',
  'origin',
  'skill',
  'client',
  'installer',
  'block',
  'discovery',
  'install',
  'listing',
  'follows',
  'limits',
]);

/** The probes' reports among some files, and the files that no probe would have written. */
export function readProbeFiles(
  files: readonly SourceFile[],
  config: Config,
): { reports: Report[]; refused: Refusal[] } {
  const reports: Report[] = [];
  const refused: Refusal[] = [];
  for (const file of files) {
    const { stored, problems } = readStored(file);
    const reason = stored
      ? objectionTo(stored, config)
      : `it breaks the rule ${problems.find(isError)?.rule ?? 'stray-file'}`;
    if (reason) refused.push({ path: file.path, reason });
    else if (stored?.kind === 'report') reports.push(stored.value);
  }
  return { reports, refused };
}

function objectionTo({ kind, value }: Stored, config: Config): string | undefined {
  if (kind === 'plan') return 'it is a plan';
  const surplus = Object.keys(value).find((field) => !PROBE_FIELDS.has(field));
  if (surplus) return `it has \`${surplus}\`, which a probe never writes`;
  if (value.origin?.kind !== 'recorded') return 'it was not recorded by a probe';
  return listsSkill(config, value.skill) ? undefined : 'the configuration does not name its skill';
}
