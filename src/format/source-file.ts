import { type Decoded, decode } from './encoding.js';
import { LIMITS } from './limits.js';
import type { Problem } from './problem.js';

/** A file from anywhere: a folder, a git commit, an issue or a web page. */
export interface SourceFile {
  /** With `/`, and relative to the registry's root unless `outside` is set. */
  path: string;
  /** Not in the registry. It is checked as if it were being added, whatever its name. */
  outside?: boolean;
  /** A symbolic link or a submodule. It is never followed. */
  link?: boolean;
  /** The text, or nothing if the file is over the limit. It is called again rather than keeping that in memory. */
  read(): Decoded | undefined;
}

export function fileFromText(path: string, text: string | Uint8Array, outside = false): SourceFile {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  return { path, outside, read: () => (bytes.length > LIMITS.bytes ? undefined : decode(bytes)) };
}

/** Empty if the file is a link or over the limit. */
export const textOf = (file: SourceFile): string => (file.link ? '' : (file.read()?.text ?? ''));

export const tooLarge: Problem = { rule: 'limit-exceeded', code: 'too-large' };
