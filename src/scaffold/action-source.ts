import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotRunError } from '../format/errors.js';
import { quote } from '../format/problem.js';
import { toSlashes } from '../registry/files.js';

export const COPY_FOLDER = '.github/actions/skill-compat';

export interface ActionSource {
  /** What a workflow's `uses` says. */
  uses: string;
  /** The files that the repository needs for it, relative to its top. */
  files: Record<string, Uint8Array | string>;
}

/**
 * Where the workflows get the Action. A release knows its own repository. Any other build has no address that is
 * certain to hold this code, so the repository gets a copy of it.
 */
export function actionSource(named: string | undefined, installed: string | undefined): ActionSource {
  if (named !== undefined) {
    if (/^\w[\w.-]*\/[\w./-]+@\w[\w./+-]*$/.test(named)) return { uses: named, files: {} };
    throw new CannotRunError(
      `--action is ${quote(named)}, but must be OWNER/REPO@REF, where REF is a commit or a tag.`,
    );
  }
  const home = packageFolder();
  const { repository, version } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const released = /^github:(.+)$/.exec(repository)?.[1];
  // Only this project's own tag moves on by itself. A commit, or another repository, was somebody's choice.
  if (installed && !installed.startsWith(`${released}@v`)) return { uses: installed, files: {} };
  return released ? { uses: `${released}@v${version}`, files: {} } : { uses: `./${COPY_FOLDER}`, files: copyOf(home) };
}

function packageFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'action.yml'))) {
    if (folder === dirname(folder))
      throw new CannotRunError('This copy of skill-compat has no action.yml. Install it again, or give --action.');
    folder = dirname(folder);
  }
  return folder;
}

function copyOf(home: string): ActionSource['files'] {
  const bundle = readdirSync(join(home, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.d.ts'))
    .map((entry) => toSlashes(relative(home, join(entry.parentPath, entry.name))));
  const files = {
    ...Object.fromEntries(
      ['action.yml', 'action.mjs', 'LICENSE', ...bundle].map((path) => [path, readFileSync(join(home, path))]),
    ),
    'package.json': '{ "private": true, "type": "module" }\n',
    // Most repositories ignore every folder named dist.
    '.gitignore': '!dist\n!dist/**\n',
    '.gitattributes': '* linguist-vendored linguist-generated -text\n',
  };
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${COPY_FOLDER}/${path}`, content]));
}
