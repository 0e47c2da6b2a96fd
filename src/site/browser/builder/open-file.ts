import { decode, encodingProblem } from '../../../format/encoding.js';
import { foreignShapeOf, foreignShapeOfLines } from '../../../format/foreign/index.js';
import { parseJson } from '../../../format/json.js';
import { LIMITS } from '../../../format/limits.js';
import type { Problem } from '../../../format/problem.js';
import { tooLarge } from '../../../format/source-file.js';
import { messages, say } from './language.js';
import { asTranscript, type Transcript } from './transcript.js';

export type Opened = { transcript: Transcript } | { json: string } | { refusal: string };

function refuse(problem: Problem): Opened {
  const { message, remedy } = messages.finding(problem);
  return { refusal: say.sentences(message, remedy) };
}

/** What a chosen or dropped file holds. */
export async function openFile(file: File): Promise<Opened> {
  if (file.size > LIMITS.scrubBytes) return { refusal: say.file.tooLarge };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: say.file.unreadable };
  const decoded = decode(new Uint8Array(bytes));
  const problem = !decoded.valid && encodingProblem(decoded);
  if (problem) return refuse(problem);
  const { text } = decoded;
  if (text.trim() === '') return { refusal: say.file.empty };

  const lines = text.split(/\r?\n/);
  const { value, problems } = parseJson(text);
  const transcript = asTranscript(
    file.name,
    (problems ? foreignShapeOfLines(lines) : foreignShapeOf(value))?.id,
    lines,
  );
  if (transcript) return typeof transcript === 'string' ? { refusal: transcript } : { transcript };
  if (!text.includes('{')) return { refusal: say.file.unknown };
  return file.size > LIMITS.bytes ? refuse(tooLarge) : { json: text };
}
