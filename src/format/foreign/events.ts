import { LIMITS } from '../limits.js';

/** Stands for text that was an event once, and can no longer be read. */
export const DAMAGED = Symbol('damaged');

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return DAMAGED;
  }
}

/** A line that is no part of any event, such as a warning from stderr, gives none. */
function eventsOnLine(line: string): unknown[] {
  if (!/^\{|"\s?:/.test(line)) return [];
  const whole = parse(line);
  if (whole !== DAMAGED) return [whole].flat();
  // It may be one item of an array.
  return [parse(line.replace(/^[[,]\s*|[,\]]$/g, ''))];
}

/** The events of a transcript: one on each line, or indented over several as `jq .` does, or in one array. */
export function* eventsIn(lines: Iterable<string>): Generator<unknown> {
  let open: { closer: string; text: string } | undefined;
  for (const piece of lines) {
    for (const line of piece.split('\r')) {
      if (open) {
        open.text += line;
        if (!line.startsWith(open.closer) && open.text.length < LIMITS.lineCharacters) continue;
        yield parse(open.text.replace(/[,\]]\s*$/, ''));
        open = undefined;
      } else if (line.trim() === '{') open = { closer: `${line.slice(0, line.indexOf('{'))}}`, text: line };
      else yield* eventsOnLine(line.trim());
    }
  }
  if (open) yield DAMAGED;
}
