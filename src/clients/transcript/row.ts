import { isRecord } from '../../format/values.js';

/** One event of a transcript, or a part of one. Clients change their events freely, so no read of it can fail. */
export class Row {
  constructor(private readonly value: unknown) {}

  at(...path: string[]): Row {
    return new Row(path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), this.value));
  }

  has(key: string): boolean {
    const { value } = this.at(key);
    return value !== undefined && value !== null;
  }

  text(...path: string[]): string | undefined {
    const { value } = this.at(...path);
    return typeof value === 'string' ? value : undefined;
  }

  count(...path: string[]): number | undefined {
    const { value } = this.at(...path);
    return typeof value === 'number' && value >= 0 && value < 1e15 ? value : undefined;
  }

  /** The total of those counts that are there, or nothing if none is. */
  sum(...keys: string[]): number | undefined {
    const counts = keys.flatMap((key) => this.count(key) ?? []);
    return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
  }

  is(...path: string[]): boolean {
    return this.at(...path).value === true;
  }

  keys(): string[] {
    return isRecord(this.value) ? Object.keys(this.value) : [];
  }

  items(...path: string[]): Row[] {
    const { value } = this.at(...path);
    return Array.isArray(value) ? value.map((item) => new Row(item)) : [];
  }

  /** Content that is either a string, or a list of blocks with a `text` each. */
  content(...path: string[]): string {
    return (
      this.text(...path) ??
      this.items(...path)
        .flatMap((block) => block.text('text') ?? [])
        .join('\n')
    );
  }
}

/** For an object that a client gives as text. Anything else is an empty row. */
export function parseRow(line: string): Row {
  try {
    return new Row(line.trimStart().startsWith('{') ? JSON.parse(line) : undefined);
  } catch {
    return new Row(undefined);
  }
}
