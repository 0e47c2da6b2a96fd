import { visit } from 'jsonc-parser';
import { nestingProblems } from './json.js';
import { type Path, parentOf, pointerTo } from './pointer.js';

/** Where one value stands in a text. An object or a list has no `length`. */
export interface Place {
  pointer: string;
  offset: number;
  length?: number | undefined;
  key?: { offset: number; length: number } | undefined;
}

/** Every value of a JSON text, in the text's order. A broken text gives as many as can be made out. */
export function jsonPlaces(text: string): Place[] {
  if (nestingProblems(text)) return [];
  const places: Place[] = [];
  let key: Place['key'];
  const add = (offset: number, length: number | undefined, path: Path) => {
    places.push({ pointer: pointerTo(path), offset, length, key });
    key = undefined;
  };
  const open = (offset: number, _length: number, _line: number, _column: number, path: () => Path) =>
    add(offset, undefined, path());
  visit(text, {
    onObjectBegin: open,
    onArrayBegin: open,
    onLiteralValue: (_value, offset, length, _line, _column, path) => add(offset, length, path()),
    onObjectProperty: (_name, offset, length) => {
      key = { offset, length };
    },
  });
  return places;
}

/** Translates between pointers, offsets, and lines and columns. It is only built for a file with findings. */
export class Locator {
  private readonly byPointer: Map<string, Place>;
  private readonly lineStarts = [0];

  constructor(
    text: string,
    private readonly places: readonly Place[],
  ) {
    this.byPointer = new Map(places.map((place) => [place.pointer, place]));
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(lineBreak.index + lineBreak[0].length);
  }

  /** A plain value is shown at itself, an object or a list at its key, and a missing value at its parent. */
  offsetOf(pointer: string, atKey = false): number {
    const place = this.byPointer.get(pointer);
    if (!place) return pointer === '' ? 0 : this.offsetOf(parentOf(pointer));
    return atKey || place.length === undefined ? (place.key ?? place).offset : place.offset;
  }

  pointerAt(offset: number): string {
    const place = this.places[lastAtOrBefore(this.places, offset, (each) => (each.key ?? each).offset)];
    return place && offset < place.offset + (place.length ?? 0) ? place.pointer : '';
  }

  /** Both count from 1. Columns count UTF-16 code units, as editors do. */
  positionOf(offset: number): { line: number; column: number } {
    const index = lastAtOrBefore(this.lineStarts, offset, (start) => start);
    return { line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }
}

function lastAtOrBefore<Item>(sorted: readonly Item[], offset: number, offsetOf: (item: Item) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsetOf(sorted[middle] as Item) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
