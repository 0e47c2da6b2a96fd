import { visit } from 'jsonc-parser';
import { nestingProblems } from './json.js';
import { parentOf, pointerTo } from './pointer.js';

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
  let name = '';
  // The parser's own paths are copied for every value, which is slow in a large file.
  const open: { pointer: string; index: number | undefined }[] = [];
  const add = (offset: number, length?: number) => {
    const parent = open.at(-1);
    let pointer = '';
    if (parent)
      pointer = parent.index === undefined ? pointerTo([name], parent.pointer) : `${parent.pointer}/${parent.index++}`;
    places.push({ pointer, offset, length, key });
    key = undefined;
    return pointer;
  };
  const close = () => void open.pop();
  visit(text, {
    onObjectBegin: (offset) => void open.push({ pointer: add(offset), index: undefined }),
    onArrayBegin: (offset) => void open.push({ pointer: add(offset), index: 0 }),
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: (_value, offset, length) => void add(offset, length),
    onObjectProperty: (property, offset, length) => {
      name = property;
      key = { offset, length };
    },
  });
  return places;
}

/** Translates between pointers, offsets, and lines and columns. It is only built for a file with findings. */
export class Locator {
  private readonly byPointer = new Map<string, Place>();
  private indexed = 0;
  private readonly lineStarts = [0];

  constructor(
    text: string,
    private readonly places: readonly Place[],
  ) {
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(lineBreak.index + lineBreak[0].length);
  }

  /** A plain value is shown at itself, an object or a list at its key, and a missing value at its parent. */
  offsetOf(pointer: string, atKey = false): number {
    const place = this.find(pointer);
    if (!place) return pointer === '' ? 0 : this.offsetOf(parentOf(pointer));
    return atKey || place.length === undefined ? (place.key ?? place).offset : place.offset;
  }

  /** Indexes no further than it has to. */
  private find(pointer: string): Place | undefined {
    while (!this.byPointer.has(pointer) && this.indexed < this.places.length) {
      const place = this.places[this.indexed++] as Place;
      this.byPointer.set(place.pointer, place);
    }
    return this.byPointer.get(pointer);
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
