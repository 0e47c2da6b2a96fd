import type { ValueOf } from '../../format/vocabulary.js';

/** The system, from Node's name for the platform and the kernel's release. */
export function osOf(platform: string | undefined, release = ''): ValueOf<'os'> | undefined {
  if (platform === 'linux') return /microsoft/i.test(release) ? 'wsl' : 'linux';
  if (platform === 'darwin') return 'macos';
  if (platform === 'win32') return 'windows';
  return platform ? 'other' : undefined;
}
