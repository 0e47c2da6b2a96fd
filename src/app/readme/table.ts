import { readFileSync } from 'node:fs';
import { InputError } from '../../format/errors.js';
import { replaceFile } from '../../registry/write.js';

const [START, END] = ['<!-- skill-compat:start -->', '<!-- skill-compat:end -->'];

/** Puts Markdown between a file's two marker lines, and keeps every other byte. False if it was there already. */
export function updateReadme(path: string, markdown: string): boolean {
  const bytes = readFileSync(path);
  const updated = withTable(bytes, markdown, path);
  if (updated.equals(bytes)) return false;
  replaceFile(path, updated);
  return true;
}

/** A file with no marker at all gets a last section for the table. */
export function withMarkers(text: string): string {
  if (text.includes(START) || text.includes(END)) return text;
  const section = `${text.endsWith('\n') ? '' : '\n'}\n## Compatibility\n\n${START}\n${END}\n`;
  return text + (text.includes('\r\n') ? section.replaceAll('\n', '\r\n') : section);
}

export function withTable(bytes: Buffer, markdown: string, path: string): Buffer {
  // One character for each byte, so that positions are offsets into the file.
  const text = bytes.toString('latin1');
  const linesOf = (marker: string) => [...text.matchAll(new RegExp(`(?<=^(?:\xef\xbb\xbf)?)${marker}[ \\t]*$`, 'gm'))];
  const [[start, secondStart], [end, secondEnd]] = [linesOf(START), linesOf(END)];
  if (!start || !end || secondStart || secondEnd || end.index < start.index) {
    throw new InputError(
      `${path} does not say where the table goes. Save it as UTF-8, with these two lines in it once each:\n${START}\n${END}`,
    );
  }
  const table = `\n\n${markdown}\n\n`.replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
  return Buffer.concat([
    bytes.subarray(0, start.index + start[0].length),
    Buffer.from(table),
    bytes.subarray(end.index),
  ]);
}
