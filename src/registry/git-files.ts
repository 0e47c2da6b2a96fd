import { decode } from '../format/encoding.js';
import { CONFIG_FILE, FOLDERS } from '../format/layout.js';
import { LIMITS } from '../format/limits.js';
import type { SourceFile } from '../format/source-file.js';
import { askGit, fieldsOf, git, gitBytes } from './git.js';

export interface Blob {
  /** Relative to the registry's root. */
  path: string;
  mode: string;
  hash: string;
}

const REGISTRY_FOLDERS: readonly string[] = Object.values(FOLDERS);

const isLink = ({ mode }: Blob) => !mode.startsWith('100');

/** Whether a path in git is one that `listFiles` would list. */
export function isRegistryFile(blob: Pick<Blob, 'path'>): boolean {
  return REGISTRY_FOLDERS.includes(blob.path.split('/', 1)[0] ?? '');
}

/** The files of a commit under some paths. Nothing is checked out. */
export function filesAt(root: string, commit: string, paths: readonly string[] = REGISTRY_FOLDERS): SourceFile[] {
  const blobs = fieldsOf(git(root, ['ls-tree', '-r', '-z', commit, '--', ...paths])).map((row): Blob => {
    const tab = row.indexOf('\t');
    const [mode = '', , hash = ''] = row.slice(0, tab).split(' ');
    return { mode, hash, path: row.slice(tab + 1) };
  });
  return blobFiles(
    root,
    blobs.filter((blob) => blob.path === CONFIG_FILE || isRegistryFile(blob)),
  );
}

const BATCH_BYTES = 32 * 1024 * 1024;

/** Blobs as files. They are fetched a batch at a time, and only the batch in use is kept in memory. */
export function blobFiles(root: string, blobs: readonly Blob[], limit: number = LIMITS.bytes): SourceFile[] {
  let batches: Map<string, string[]> | undefined;
  let loaded = new Map<string, Buffer>();
  const read = (hash: string) => {
    batches ??= planBatches(
      root,
      blobs.filter((blob) => !isLink(blob)),
      limit,
    );
    const batch = batches.get(hash);
    if (batch && !loaded.has(hash)) loaded = fetchBatch(root, batch);
    const bytes = loaded.get(hash);
    return bytes && decode(bytes);
  };
  return blobs.map((blob) => ({ path: blob.path, link: isLink(blob), read: () => read(blob.hash) }));
}

/** The batch of each blob that is within the limit. */
function planBatches(root: string, blobs: readonly Blob[], limit: number): Map<string, string[]> {
  const input = [...new Set(blobs.map((blob) => `${blob.hash}\n`))].join('');
  const batches = new Map<string, string[]>();
  let batch: string[] = [];
  let bytes = 0;
  for (const row of git(root, ['cat-file', '--batch-check'], { input }).trim().split('\n')) {
    const [hash = '', , size] = row.split(' ');
    if (!(Number(size) <= limit)) continue;
    if (bytes > BATCH_BYTES) [batch, bytes] = [[], 0];
    batch.push(hash);
    bytes += Number(size);
    batches.set(hash, batch);
  }
  return batches;
}

function fetchBatch(root: string, hashes: readonly string[]): Map<string, Buffer> {
  const output = gitBytes(root, ['cat-file', '--batch'], { input: `${hashes.join('\n')}\n` });
  const contents = new Map<string, Buffer>();
  let offset = 0;
  for (const hash of hashes) {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(output.toString('latin1', offset, start).split(' ')[2]);
    contents.set(hash, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return contents;
}

/** Whether a registry file is in the last commit. Git is only asked when the answer is first needed. */
export function committedPaths(root: string): (path: string) => boolean {
  let paths: Set<string> | undefined;
  return (path) => {
    paths ??= new Set(
      fieldsOf(askGit(root, ['ls-tree', '-r', '-z', '--name-only', 'HEAD', '--', ...REGISTRY_FOLDERS]) ?? ''),
    );
    return paths.has(path);
  };
}
