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
  /** The bytes, or nothing if there are more than the limit. It is called again rather than keeping them in memory. */
  read(): Uint8Array | undefined;
}

export function fileFromText(path: string, text: string | Uint8Array, outside = false): SourceFile {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  return { path, outside, read: () => (bytes.length > LIMITS.bytes ? undefined : bytes) };
}

export const tooLarge: Problem = {
  rule: 'limit-exceeded',
  message: `The file is over ${LIMITS.bytes / 1024 / 1024} MiB, so it was not read, not even for secrets.`,
  remedy: 'Keep a short excerpt of each log, and link to the rest.',
};
