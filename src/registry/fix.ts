import { lstatSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encode } from '../format/encoding.js';
import { applyFixes } from '../format/fix.js';
import type { Place } from '../format/positions.js';
import { textOf } from '../format/source-file.js';
import type { Config } from '../format/types.js';
import { en } from '../messages/index.js';
import type { AnyProblem } from '../rules/causes.js';
import { type FramedFinding, toFindings } from '../rules/finding.js';
import { type Check, type CheckOptions, checkRegistry } from './check.js';
import { configFile, DiskFile, locate } from './files.js';
import { replaceFile } from './write.js';

/** Fixing one kind of mistake uncovers the next: encoding, syntax, keys, values, and last the file's name. */
const MOST_ROUNDS = 12;

/** Applies every unambiguous fix, and says what it fixed and what is left. */
export async function fixRegistry(options: CheckOptions): Promise<{ fixed: FramedFinding[]; check: Check }> {
  const fixed: FramedFinding[] = [];
  let files = options.files;
  let check = await checkRegistry(options);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const count = fixed.length;
    const configOnDisk = configFile(options.root);
    const { problems, places, text } = check.configReading;
    // In a change the reading may be of the base's configuration, and its fixes fit no other text.
    if (configOnDisk && textOf(configOnDisk) === text)
      fixed.push(...fixContent(configOnDisk, problems, check.config, places));

    for (const [file, found] of check.problems) {
      if (!(file instanceof DiskFile) || !found.some((problem) => problem.fix)) continue;
      const changes = fixContent(file, found, check.config);
      const renaming = changes.length === 0 ? planRenaming(file, found, check.config) : undefined;
      fixed.push(...changes, ...(renaming?.findings ?? []));
      if (!renaming) continue;
      files = files?.map((name) =>
        locate(options.root, name) === locate(options.root, file.location) ? renaming.to : name,
      );
      renameSync(file.location, renaming.to);
    }
    if (fixed.length === count) break;
    check = await checkRegistry({ ...options, files });
  }
  return { fixed, check };
}

function fixContent(
  file: DiskFile,
  problems: readonly AnyProblem[],
  config: Config,
  places?: readonly Place[],
): FramedFinding[] {
  const candidates = problems.filter((problem) => problem.fix);
  const decoded = candidates.length > 0 && file.read();
  if (!decoded) return [];
  const { text, encoding } = decoded;
  const describe = (some: readonly AnyProblem[]) =>
    toFindings({ path: file.path, text, places, problems: some }, config.privacy, en);
  const withheld = new Set(describe(candidates).flatMap((finding) => (finding.fixable ? [] : [finding.pointer])));
  const fixable = candidates.filter((problem) => !withheld.has(problem.pointer ?? ''));

  const recoding = fixable.filter((problem) => problem.fix?.kind === 'save-as-utf8');
  const fixed = applyFixes(text, fixable, places);
  const applied = [...recoding, ...fixed.applied];
  if (applied.length > 0)
    replaceFile(file.location, encode(fixed.text, recoding.length > 0 ? { name: 'utf-8', bom: false } : encoding));
  return describe(applied);
}

function planRenaming(file: DiskFile, problems: readonly AnyProblem[], config: Config) {
  const problem = problems.find(({ fix }) => fix?.kind === 'rename-file');
  if (problem?.fix?.kind !== 'rename-file') return undefined;
  const to = join(dirname(file.location), problem.fix.to);
  // Where letter case is ignored, the file may be found under its new name already.
  const occupant = lstatSync(to, { bigint: true, throwIfNoEntry: false });
  if (occupant && occupant.ino !== lstatSync(file.location, { bigint: true }).ino) return undefined;
  const findings = toFindings({ path: file.path, text: textOf(file), problems: [problem] }, config.privacy, en);
  return findings.every((finding) => finding.fixable) ? { to, findings } : undefined;
}
