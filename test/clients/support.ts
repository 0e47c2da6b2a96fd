import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foreignShapeOfLines } from '../../src/format/foreign/index.js';
import { convert } from '../../src/importers/index.js';
import { TRANSCRIPTS } from '../harness/stand-ins.js';
import { TASK_TEXT } from '../support/builders.js';

export const FACTS = {
  skill: 'release-notes',
  source: 'example-org/skills',
  clientVersion: '1.0.0',
  task: TASK_TEXT,
  testedAt: '2026-12-20',
};

/** Each recorded transcript, as `client/file`. */
export const RECORDED = readdirSync(TRANSCRIPTS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(join(TRANSCRIPTS, name)).map((file) => `${name}/${file}`));

export const linesOf = (path) => readFileSync(join(TRANSCRIPTS, path), 'utf8').trimEnd().split('\n');

export const eventsOf = (path) => linesOf(path).map((line) => JSON.parse(line));

/** Imports lines, or events, without a file. */
export function imported(rows, facts = {}) {
  const lines = rows.map((row) => (typeof row === 'string' ? row : JSON.stringify(row)));
  const file = {
    kind: 'file',
    path: 'run.jsonl',
    shape: foreignShapeOfLines(lines)?.id,
    json: () => null,
    lines: () => lines,
    text: () => lines.join('\n'),
  };
  const { drafts, notes } = convert(file, { ...FACTS, ...facts });
  return { report: drafts[0].value, run: drafts[0].value.runs[0], notes };
}

export const summary = ({ selection, block, outcome }) =>
  [selection?.status, block?.kind, block?.stage, outcome?.status].filter(Boolean).join(' ');
