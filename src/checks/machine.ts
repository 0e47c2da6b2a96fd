import { Validator } from '@cfworker/json-schema';
import { excerpt } from '../clients/transcript/excerpt.js';
import { patternOf } from '../format/checks.js';
import type { CheckResult, MachineCheck } from '../format/types.js';

/** What a trial left behind. */
export interface Work {
  answer: string;
  hasFile(path: string): boolean;
  /** Nothing if the project has no such file that can be read. */
  textOf(path: string): string | undefined;
  usedTool(name: string): boolean;
}

/** What was found, before `not` is applied. Without `holds` there was nothing to look at, and the check is unmet. */
export interface Finding {
  holds?: boolean;
  evidence: string;
}

const EVIDENCE_CHARACTERS = 200;

export const resultOf = ({ text, not = false }: MachineCheck, { holds, evidence }: Finding): CheckResult => ({
  text,
  met: holds === !not,
  by: 'machine',
  evidence: excerpt(evidence, EVIDENCE_CHARACTERS),
});

/** Decides any check but a command. A plan's pattern or schema can take for ever, so the caller limits the time. */
export function examine({ kind, value, file }: MachineCheck, work: Work): Finding {
  if (kind === 'tool-used') {
    const holds = work.usedTool(String(value));
    return { holds, evidence: `The client ${holds ? 'called' : 'did not call'} ${value}.` };
  }
  if (file !== undefined && !work.hasFile(file))
    return { holds: kind === 'file-exists' ? false : undefined, evidence: `${file} is not there.` };
  if (kind === 'file-exists') return { holds: true, evidence: `${file} is there.` };

  const place = file ?? 'The answer';
  const text = file === undefined ? work.answer : work.textOf(file);
  if (text === undefined) return { evidence: `${place} cannot be read as a file of text.` };
  if (kind === 'valid-json') return examineJson(text, value, place);
  const [within, wanted] = [normalised(text), normalised(String(value))];
  const found = kind === 'contains' ? within.includes(wanted) && wanted : patternOf(wanted).exec(within)?.[0];
  // The text around a match is left out: it is the model's, and may hold anything.
  return typeof found === 'string'
    ? { holds: true, evidence: `${place} has "${excerpt(found, 120)}".` }
    : { holds: false, evidence: `${place} has no ${kind === 'contains' ? `"${wanted}"` : `match of ${wanted}`}.` };
}

const normalised = (text: string) => text.normalize('NFC').replaceAll('\r\n', '\n');

function examineJson(text: string, schema: MachineCheck['value'], place: string): Finding {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { holds: false, evidence: `${place} is not JSON. It starts with "${excerpt(text, 60)}".` };
  }
  if (schema === undefined) return { holds: true, evidence: `${place} is JSON.` };
  // The validator writes into the schema that it is given.
  const copy = typeof schema === 'string' ? JSON.parse(schema) : structuredClone(schema);
  const error = new Validator(copy, '2020-12').validate(value).errors.at(-1);
  return error
    ? { holds: false, evidence: `${place} does not fit the schema at ${error.instanceLocation}: ${error.error}` }
    : { holds: true, evidence: `${place} is JSON that fits the schema.` };
}
