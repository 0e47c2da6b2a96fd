import { type Reading, readStored } from '../format/read.js';
import type { SourceFile } from '../format/source-file.js';
import { findLeaks, type Leak, type PrivacyOptions } from '../privacy/index.js';
import { UnscannedText } from './unscanned-text.js';

export interface Scanned extends Reading {
  file: SourceFile;
  leaks: Leak[];
}

const BATCH_CHARACTERS = 200_000;
/** A large file with a leak would lose more by being scanned twice than a clean one gains. */
const LONGEST_PRESCANNED = 65_536;

/** How a backslash in a value is read depends on the escapes around it, which only the file itself shows. */
const hasBackslash = (json: string) => json.includes('\\\\') || json.includes('\\u005');

/**
 * Reads files and finds their leaks. Most of a valid report is fixed by the schema or stood in an earlier one, so the rest
 * of a batch is scanned first, in one go. Only if that is not clean is each file's whole text scanned.
 */
export function* readAndScan(files: readonly SourceFile[], privacy: PrivacyOptions | undefined): Generator<Scanned> {
  let unscanned = new UnscannedText();
  for (let next = 0; next < files.length; ) {
    const batch: Scanned[] = [];
    const prescanned: Scanned[] = [];
    for (let size = 0; size < BATCH_CHARACTERS && next < files.length; next++) {
      const file = files[next] as SourceFile;
      const { text, problems, stored } = readStored(file);
      const scanned: Scanned = { file, text, problems, stored, leaks: [] };
      // A plan's keys can be a person's too, and plans are few.
      if (stored?.kind === 'report' && text.length <= LONGEST_PRESCANNED && !hasBackslash(text)) {
        unscanned.add(stored.value);
        prescanned.push(scanned);
      } else scanned.leaks = findLeaks(text, privacy);
      batch.push(scanned);
      size += text.length;
    }
    if (findLeaks(unscanned.take(), privacy).length > 0) {
      for (const each of prescanned) each.leaks = findLeaks(each.text, privacy);
      unscanned = new UnscannedText();
    }
    yield* batch;
  }
}
