import { queryJson } from '../render/json.js';
import { terminalJson } from '../render/terminal.js';
import type { Result } from '../results/index.js';
import { print } from './output.js';

/** As one text, the results of a large registry would take more memory than the registry does. */
const BATCH = 500;

function* batchesOf(results: readonly Result[]) {
  for (let start = 0; start === 0 || start < results.length; start += BATCH) {
    const json = queryJson(results.slice(start, start + BATCH));
    yield { json, isFirst: start === 0, isLast: start + BATCH >= results.length };
  }
}

const [OPENING, CLOSING] = ['{\n  "results": [\n', '\n  ]\n}'];

export function printResultsAsJson(results: readonly Result[]): void {
  for (const { json, isFirst, isLast } of batchesOf(results)) {
    const text = terminalJson(json).slice(isFirst ? 0 : OPENING.length);
    print(isLast ? text : `${text.slice(0, -CLOSING.length)},`);
  }
}

export async function printResultsAsCsv(results: readonly Result[]): Promise<void> {
  const { resultsAsCsv } = await import('../render/csv.js');
  for (const { json, isFirst } of batchesOf(results)) print(resultsAsCsv(json, { continued: !isFirst }));
}
