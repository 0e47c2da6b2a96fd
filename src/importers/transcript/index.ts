import { CLIENTS } from '../../clients/index.js';
import { InputError } from '../../format/errors.js';
import { TRANSCRIPT_SHAPES } from '../../format/foreign/transcripts.js';
import type { Importer, ImportFile, ImportSource } from '../importer.js';
import { placeIn } from './place.js';
import { reportOn } from './report.js';

const hasShape = (shape: string) => (source: ImportSource) => source.kind === 'file' && source.shape === shape;

const readers = CLIENTS.flatMap(({ name, driver }) =>
  [driver?.stream ?? [], driver?.history ?? []].flat().map(
    (format): Importer => ({
      accepts: hasShape(format.shape),
      convert: (source, facts, destination) =>
        placeIn(destination, reportOn(name, format, source as ImportFile, facts)),
    }),
  ),
);

const refusal = ({ id, label }: { id: string; label: string }, command: string): Importer => ({
  accepts: hasShape(id),
  convert(source) {
    throw new InputError(
      `${source.path} is ${label}, which import does not read. Run the task again with \`${command}\`, and import what that prints.`,
    );
  },
});

/** What a client leaves when it does not start. */
const emptyFile: Importer = {
  accepts(source) {
    if (source.kind !== 'file') return false;
    for (const line of source.lines()) if (line.trim() !== '') return false;
    return true;
  },
  convert(source) {
    throw new InputError(
      `${source.path} is empty, so it shows nothing. A client that cannot start says why on stderr: fix that, and run the task again. \`skill-compat run\` records such a block.`,
    );
  },
};

export const TRANSCRIPT_IMPORTERS: readonly Importer[] = [
  ...readers,
  emptyFile,
  refusal(TRANSCRIPT_SHAPES.geminiHistory, 'gemini -p TASK -o stream-json --allowed-tools activate_skill'),
  refusal(TRANSCRIPT_SHAPES.opencodeHistory, 'opencode run --format json TASK'),
];
