import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../format/errors.js';
import { listContents, type SkillFile } from './files.js';

/** Git takes a file for binary if it has a zero byte this early, and converts the line ends of any other. */
const BINARY_TEST_BYTES = 8000;

export interface Digests {
  /** With CRLF read as LF in text files, so that a checkout on Windows has the digest of one on Linux. */
  digest: string;
  /** Of the exact bytes, if that is another. Reports were once written with it. */
  rawDigest?: string;
}

/** The digests of a skill's whole folder. It throws an `InputError` for a link that leaves the folder. */
export function digestsOf(folder: string): Digests {
  const { files, refused } = listContents(folder);
  const [link] = refused;
  if (link) {
    const why = link.why === 'outside' ? "leaves the skill's folder" : 'leads to a folder that holds it';
    throw new InputError(
      `${join(folder, link.path)} is a link that ${why}, so the skill has no digest. Replace it with a copy of its target, or delete it.`,
    );
  }
  return digestFiles(files);
}

export const digestFolder = (folder: string): string => digestsOf(folder).digest;

export function digestFiles(files: readonly SkillFile[]): Digests {
  const hashed = files.map(({ path, location }) => ({ path, ...hashFile(location) }));
  const digestOf = (kind: 'lf' | 'raw') => {
    const lines = hashed.map((file) => `${file[kind]}  ${file.path}\n`);
    return `sha256:${createHash('sha256').update(lines.join('')).digest('hex')}`;
  };
  const [digest, rawDigest] = [digestOf('lf'), digestOf('raw')];
  return digest === rawDigest ? { digest } : { digest, rawDigest };
}

function hashFile(location: string): { lf: string; raw: string } {
  const [lf, raw] = [createHash('sha256'), createHash('sha256')];
  const buffer = Buffer.allocUnsafe(256 * 1024);
  const descriptor = openSync(location, 'r');
  let isText: boolean | undefined;
  // A CR at the end of one chunk may belong to an LF at the start of the next.
  let held = '';
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      const chunk = buffer.subarray(0, size);
      raw.update(chunk);
      isText ??= !chunk.subarray(0, BINARY_TEST_BYTES).includes(0);
      if (!isText) continue;
      const text = (held + chunk.toString('latin1')).replaceAll('\r\n', '\n');
      held = text.endsWith('\r') ? '\r' : '';
      lf.update(held ? text.slice(0, -1) : text, 'latin1');
    }
  } finally {
    closeSync(descriptor);
  }
  const exact = raw.digest('hex');
  return { lf: isText ? lf.update(held).digest('hex') : exact, raw: exact };
}
