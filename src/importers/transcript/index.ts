import { DRIVEN_CLIENTS, TRANSCRIPTS } from '../../clients/index.js';
import { parseRow } from '../../clients/transcript/row.js';
import { InputError } from '../../format/errors.js';
import type { Importer, ImportFile } from '../importer.js';
import { placeIn } from './place.js';
import { transcriptsLike } from './reading.js';
import { reportOn } from './report.js';

const readers = TRANSCRIPTS.map(
  ({ client, id, label, format }): Importer => ({
    accepts: (source) => source.kind === 'file' && source.shape === id,
    convert(source, facts, destination) {
      if (!('read' in format))
        throw new InputError(`${source.path} is ${label}, which import does not read. ${format.remedy}`);
      const alike = transcriptsLike(format);
      const named = alike.find((each) => each.client === facts.optional('client'))?.client;
      const recorded = reportOn(named ?? client, format, source as ImportFile, facts);
      const others = named ? [] : alike.filter((each) => each.client !== client);
      recorded.notes.push(
        ...others.map(
          (each) =>
            `It is read as ${label}. If it is ${each.label}, which looks the same, delete the report and add --client ${each.client}.`,
        ),
      );
      return placeIn(destination, recorded);
    },
  }),
);

/** What a client leaves when it does not start. */
const emptyFile: Importer = {
  accepts(source) {
    if (source.kind !== 'file') return false;
    for (const line of source.lines()) if (line.trim() !== '') return false;
    return true;
  },
  convert(source) {
    throw new InputError(
      `${source.path} is empty, so it shows nothing. Check that it is the right file. If it is a transcript, a client that cannot start says why on stderr: fix that, and run the task again. \`skill-compat run\` records such a block.`,
    );
  },
};

/** It is not broken JSON, so it gets no syntax error. */
const otherEvents: Importer = {
  accepts(source) {
    if (source.kind !== 'file') return false;
    const [first = '', second = ''] = source.lines();
    return [first, second].every((line) => parseRow(line).keys().length > 0);
  },
  convert(source) {
    const labels = DRIVEN_CLIENTS.map(({ label }) => label).join(', ');
    throw new InputError(
      `${source.path} has one JSON value on each line, but is no transcript of a client that import reads: ${labels}. Enter what you saw with \`skill-compat new\`.`,
    );
  },
};

export const TRANSCRIPT_IMPORTERS: readonly Importer[] = [...readers, emptyFile, otherEvents];
