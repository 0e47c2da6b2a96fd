import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../exec/user-folders.js';
import type { Report, Run } from '../format/types.js';
import { replaceFile } from '../registry/write.js';

export interface Answer {
  label: string;
  /** The plan's. */
  checks: string[];
  run: Run;
  text: string;
  model?: string | undefined;
  /** The folder that holds what the model wrote. */
  files?: string | undefined;
}

/** The trials of one plan that make one report. It is kept outside the registry, since an answer can hold anything. */
export interface Batch {
  version: 1;
  root: string;
  plan: string;
  /** With no runs: those are in `answers`. */
  report: Report;
  answers: Answer[];
  /** The id under which the report was last written. */
  storedAs?: string;
}

const FILE = 'answers.json';
const runsFolder = () => join(stateFolder(), 'runs');

export const folderOf = ({ report }: Batch): string => join(runsFolder(), report.id);
export const fileOf = (batch: Batch): string => join(folderOf(batch), FILE);

export const awaitsJudging = ({ run }: Answer): boolean => !run.block && !run.outcome;

export function newBatch(root: string, plan: string, report: Report): Batch {
  const batch: Batch = { version: 1, root: realpathSync(root), plan, report, answers: [] };
  // Before the first run, so that a folder which cannot be written costs nothing.
  mkdirSync(folderOf(batch), { recursive: true, mode: 0o700 });
  return batch;
}

/** This registry's batches, oldest first. */
export function readBatches(root: string, onUnreadable: (file: string) => void): Batch[] {
  const files = existsSync(runsFolder()) ? readdirSync(runsFolder()).sort() : [];
  return files.flatMap((name) => {
    const file = join(runsFolder(), name, FILE);
    try {
      const batch: Batch = JSON.parse(readFileSync(file, 'utf8'));
      if (batch.version !== 1 || batch.report.id !== name || !batch.answers.every(({ run }) => run.task))
        throw new TypeError();
      return batch.root === realpathSync(root) ? [batch] : [];
    } catch {
      if (existsSync(file)) onUnreadable(file);
      return [];
    }
  });
}

export function saveBatch(batch: Batch): void {
  replaceFile(fileOf(batch), `${JSON.stringify(batch, null, 2)}\n`);
}
