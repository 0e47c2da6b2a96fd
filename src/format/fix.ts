import { applyEdits, type Edit, modify } from 'jsonc-parser';
import { toStrictJson } from './json-syntax.js';
import { stepsOf } from './pointer.js';
import { jsonPlaces, type Place } from './positions.js';
import type { Located } from './problem.js';

/**
 * Applies the fixes that change a file's text, and leaves its layout as it is. Some fixes move everything after
 * them, so one call may not apply all: read the result again and call it until `applied` is empty.
 */
export function applyFixes<Problem extends Located>(
  text: string,
  problems: readonly Problem[],
  places?: readonly Place[],
): { text: string; applied: Problem[] } {
  const syntax = problems.filter((problem) => problem.fix?.kind === 'strict-json');
  if (syntax.length > 0) return { text: toStrictJson(text), applied: syntax };

  const byPointer = new Map((places ?? jsonPlaces(text)).map((place) => [place.pointer, place]));
  const edits = new Map<string, { problem: Problem; edit: Edit }>();
  for (const problem of problems) {
    const place = byPointer.get(problem.pointer ?? '');
    const edit = place && editInPlace(text, place, problem);
    // Two misspellings of one key must not both become it.
    const target =
      problem.fix?.kind === 'rename-key' ? `${place?.pointer.replace(/[^/]*$/, '')}${problem.fix.to}` : place?.pointer;
    if (edit && target) edits.set(target, { problem, edit });
  }
  if (edits.size > 0) {
    const chosen = [...edits.values()];
    return {
      text: applyEdits(
        text,
        chosen.map(({ edit }) => edit),
      ),
      applied: chosen.map(({ problem }) => problem),
    };
  }

  const reshaping = places ? undefined : problems.find(({ fix }) => fix?.kind === 'remove' || fix?.kind === 'set');
  if (!reshaping?.pointer) return { text, applied: [] };
  const path = stepsOf(reshaping.pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const value = reshaping.fix?.kind === 'set' ? reshaping.fix.value : undefined;
  return { text: applyEdits(text, modify(text, path, value, {})), applied: [reshaping] };
}

/** JSON's spelling of a value is valid YAML too, so these edits also serve the configuration. */
function editInPlace(text: string, { offset, length, key }: Place, { fix }: Located): Edit | undefined {
  if (fix?.kind === 'rename-key' && key) return { ...key, content: text[key.offset] === '"' ? `"${fix.to}"` : fix.to };
  if (length === undefined) return undefined;
  if (fix?.kind === 'set') return { offset, length, content: JSON.stringify(fix.value) };
  return fix?.kind === 'quote' ? { offset, length, content: `"${text.slice(offset, offset + length)}"` } : undefined;
}
