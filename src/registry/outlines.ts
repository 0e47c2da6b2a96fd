import { readStored } from '../format/read.js';
import { registryOf } from '../format/registry.js';
import type { Report, Stored } from '../format/types.js';
import { findLeaks, scrubValue } from '../privacy/index.js';
import { Outliner } from '../results/outline.js';
import { listFiles } from './files.js';
import { type LoadedRegistry, leftOut, loadConfig } from './load.js';

/** As `loadRegistry`, for a reader that shows few reports whole. The others come as outlines, which is much faster. */
export async function loadOutlines(
  root: string,
  isShownWhole: (report: Report) => boolean,
): Promise<Omit<LoadedRegistry, 'paths'>> {
  const config = await loadConfig(root);
  const redacted = (stored: Stored) => scrubValue(stored, config.privacy).value;
  const outliner = new Outliner();
  const whole: Stored[] = [];
  const outlines: Stored[] = [];
  const unreadable: LoadedRegistry['unreadable'] = [];

  for (const file of listFiles(root)) {
    const { problems, stored } = readStored(file);
    if (!stored) unreadable.push(...leftOut(file, problems, config));
    else if (stored.kind === 'plan' || isShownWhole(stored.value)) whole.push(redacted(stored));
    else outlines.push({ kind: 'report', value: outliner.outline(stored.value) });
  }
  // The semicolon keeps one text from labelling the next as harmless.
  const isClean = findLeaks([...outliner.kept].join('\n;\n'), config.privacy).length === 0;
  return { ...registryOf([...whole, ...(isClean ? outlines : outlines.map(redacted))], config), unreadable };
}
