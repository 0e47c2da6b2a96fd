import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotRunError } from '../format/errors.js';
import { quote } from '../format/problem.js';

export const COPY_FOLDER = '.github/actions/skill-compat';

export interface ActionSource {
  /** What a workflow's `uses` says. */
  uses: string;
  /** The files that the repository needs for it to its top. */
  files: Record<string, string>;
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
  // Only this project's exact version follows an upgrade. Any other ref was somebody's choice.
  if (installed && installed.replace(/@v\d+\.\d+\.\d\S*$/, '') !== released) return { uses: installed, files: {} };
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
  const read = (path: string) => readFileSync(join(home, path), 'utf8');
  return {
    [`${COPY_FOLDER}/action.yml`]: read('action.yml'),
    [`${COPY_FOLDER}/action.mjs`]: read('dist/action.js'),
    [`${COPY_FOLDER}/LICENSE`]: `${read('LICENSE')}\nThe libraries in action.mjs:\n\n${read('dist/licenses.txt')}`,
    [`${COPY_FOLDER}/.gitattributes`]: '* linguist-vendored linguist-generated -text\n',
  };
}
