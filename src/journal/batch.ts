import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Doubt } from '../clients/transcript/observe.js';
import { stateFolder } from '../exec/user-folders.js';
import type { CheckResult, Report, Run } from '../format/types.js';
import { replaceFile } from '../registry/write.js';

/** One finished trial. */
export interface Answer {
  /** The trial's key within its setting. The first release wrote none. */
  key?: string;
  label: string;
  /** The plan's, in words. */
  checks: string[];
  /** For each check, what has been judged so far. They enter the run's outcome when none is missing. */
  results?: (CheckResult | null)[];
  /** The model that judged some of them. */
  judge?: string | undefined;
  run: Run;
  text: string;
  model?: string | undefined;
  /** Why a run that did not load the skill is no miss. */
  doubt?: Doubt | undefined;
  /** The other skills that the model loaded. */
  otherSkills?: string[];
  /** The task's input files that are text, for a judge. */
  inputs?: Record<string, string> | undefined;
  /** The folder that holds what the model wrote. */
  files?: string | undefined;
  /** The run as it was last written into the report. `removed` once a person has deleted it there. */
  stored?: Run | 'removed' | undefined;
}

/** The trials that make one report. They are kept outside the registry, since an answer can hold anything. */
export interface Batch {
  version: 1;
  root: string;
  plan: string;
  /** The key of the setting that its trials share. */
  setting?: string | undefined;
  /** With no runs: those are in `answers`. */
  report: Report;
  answers: Answer[];
  /** How many of the setting's trials had not been started when it was last saved. */
  notStarted?: number;
  /** Its trials are no longer counted as done. */
  closed?: boolean;
  /** False until `run` asks for these trials: those of a comparison or a draft make no report. */
  isEvidence?: boolean;
  /** The report as it was last written, with no runs. */
  stored?: Report;
  /** The id under which the report was last written. */
  storedAs?: string;
}

const FILE = 'answers.json';

export const runsFolder = (setting = ''): string => join(stateFolder(), 'runs', setting);
export const folderOf = ({ setting, report }: Batch): string => join(runsFolder(setting), report.id);
export const fileOf = (batch: Batch): string => join(folderOf(batch), FILE);

/** Where the skill should stay out, whether it did is the whole result, unless the plan has checks. */
export const awaitsJudging = ({ run, checks, stored }: Answer): boolean =>
  !run.block && !run.outcome && stored !== 'removed' && (run.task.expect !== 'ignore' || checks.length > 0);

/** The model that answered. */
export const modelOf = ({ answers }: Batch): string | undefined =>
  answers.find(({ model, run }) => model && !run.block)?.model;

export function saveBatch(batch: Batch): void {
  mkdirSync(folderOf(batch), { recursive: true, mode: 0o700 });
  replaceFile(fileOf(batch), `${JSON.stringify(batch, null, 2)}\n`);
}

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** A setting's batches, oldest first. With no setting: those of the first release, of every registry. */
export function readBatches(setting: string | undefined, onUnreadable: (file: string) => void): Batch[] {
  const batches = namesIn(runsFolder(setting)).flatMap((name) => {
    const file = join(runsFolder(setting), name, FILE);
    try {
      const batch: Batch = JSON.parse(readFileSync(file, 'utf8'));
      if (batch.version !== 1 || batch.report.id !== name || !batch.answers.every(({ run }) => run.task))
        throw new TypeError();
      return [batch];
    } catch {
      if (existsSync(file)) onUnreadable(file);
      return [];
    }
  });
  return batches.sort((a, b) => Date.parse(a.report.testedAt) - Date.parse(b.report.testedAt));
}
