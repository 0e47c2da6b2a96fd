import type { SourceFile } from '../../format/source-file.js';
import type { PathFault } from '../causes.js';
import type { RegistryRule } from './context.js';

const WINDOWS_FAULTS: [PathFault, RegExp][] = [
  ['character', /[<>:"|?*\\]|[^ -\uffff]/],
  ['device', /(?:^|\/)(?:con|conin\$|conout\$|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(?:[./]|$)/i],
  ['ending', /(?<!(?:^|\/)\.)[. ](?:\/|$)/],
];

export const unportablePath: RegistryRule = {
  id: 'unportable-path',
  *check({ contents: { files, entries, outside, isMergedPath } }) {
    const judged = [...files.filter((file) => !file.outside), ...(outside?.files ?? [])];
    if (judged.length === 0) return;
    const spellings = new Spellings();
    for (const { file } of entries.filter((entry) => !entry.judged)) spellings.add(file.path);
    if (outside?.files.length) for (const path of outside.basePaths()) spellings.add(path);

    // Of two spellings, the one in lower case is kept: it is the one that skill-compat writes.
    const isLowerCase = ({ path }: SourceFile) => path === path.toLowerCase();
    for (const file of [...judged.filter(isLowerCase), ...judged.filter((each) => !isLowerCase(each))]) {
      const fault = WINDOWS_FAULTS.find(([, pattern]) => pattern.test(file.path))?.[0];
      const twin = spellings.add(file.path);
      if (!fault && !twin) continue;
      // Two folders become one, which confuses but loses no file.
      const isHarmless = !fault && isLowerCase(file) && !twin?.isFile;
      const severity = isHarmless || isMergedPath(file.path) ? 'warning' : 'error';
      if (fault) yield { file, code: 'path-not-on-windows', severity, fault };
      else if (twin) yield { file, code: 'path-differs-in-case', severity, twin: twin.path };
    }
  },
};

interface Twin {
  path: string;
  /** One of the two is a file. */
  isFile: boolean;
}

/** The paths of files and folders, as Windows and macOS compare them. */
class Spellings {
  readonly #first = new Map<string, Twin>();

  /** Gives the earlier path that this one, or a folder above it, differs from only in spelling. */
  add(path: string): Twin | undefined {
    let twin: Twin | undefined;
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const part = { path: path.slice(0, end), isFile: end === path.length };
      const key = part.path.normalize('NFC').toLowerCase();
      const first = this.#first.get(key);
      if (!first) this.#first.set(key, part);
      else if (first.path === part.path) break;
      else twin ??= { path: first.path, isFile: first.isFile || part.isFile };
    }
    return twin;
  }
}
