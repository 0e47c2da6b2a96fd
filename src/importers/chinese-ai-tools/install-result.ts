import { clientNamed } from '../../clients/index.js';
import { InputError } from '../../format/errors.js';
import type { Report } from '../../format/types.js';
import { isExactVersion, normaliseVersion } from '../../format/versions.js';
import type { Facts } from '../facts.js';
import type { Field } from '../field.js';
import type { Imported } from '../importer.js';
import { commonParts, note, open, systemOf } from './common.js';

interface InstalledPath {
  path: string;
  type: string;
  symlink: boolean | undefined;
  exists: boolean;
}

export function convertInstallResult(value: unknown, facts: Facts): Imported {
  const file = open(value);
  const result = file
    .at('result')
    .meaning({ installed: 'installed', failed: 'failed', blocked: 'blocked', unknown: undefined });
  if (!result)
    throw new InputError(
      'The result is "unknown", so there is no observation to import. Run the installation again, or use `skill-compat probe`.',
    );
  const known = facts.need({
    skill: file.at('skill').optionalText(),
    source: undefined,
    client: undefined,
    testedAt: file.at('recordedAt').optionalText(),
  });

  const environment = file.at('environment');
  const version = normaliseVersion(environment.at('skillsVersion').optionalText() ?? '');
  const { os, detail } = systemOf(environment.at('os').optionalText());
  const paths = file.at('paths').items().map(readPath);
  const attachments = [
    ...note('Command', file.at('command').optionalText()),
    ...paths.flatMap(({ path, type, exists }) =>
      note('Path', `${path} (${type}, ${exists ? 'exists' : 'does not exist'})`),
    ),
    ...detail,
    ...note('Terminal', environment.at('terminal').optionalText()),
    ...note('Node.js', environment.at('nodeVersion').optionalText()),
  ];
  const report: Report = {
    ...commonParts(file, attachments),
    // One installation can serve several clients, and each gets a report.
    id: `${file
      .at('id')
      .text()
      .trim()
      .slice(0, 127 - known.client.length)}-${known.client}`,
    testedAt: known.testedAt,
    skill: { name: known.skill, source: known.source },
    client: { name: known.client, version: facts.optional('clientVersion'), os },
    installer: isExactVersion(version) ? `skills@${version}` : undefined,
    block:
      result === 'blocked'
        ? { kind: 'unknown', message: 'The imported record says that the installation was blocked.' }
        : undefined,
    install: result === 'blocked' ? undefined : readInstall(result === 'installed', paths, known.client),
  };
  return { drafts: [{ kind: 'report', value: report }], notes: [], observedAnew: true };
}

function readPath(item: Field): InstalledPath {
  return {
    path: item
      .at('path')
      .text()
      .replace(/^<user-home>/, '~'),
    type: item.at('type').text(),
    symlink: item
      .at('type')
      .meaning({ directory: false, file: false, symlink: true, junction: true, unknown: undefined }),
    exists: item.at('exists').flag(),
  };
}

/** The paths in the first of the client's folders that the result mentions. An unknown client may read any. */
function pathsOf(client: string, paths: readonly InstalledPath[]): readonly InstalledPath[] {
  const inFolder = (folder: string) =>
    paths.filter(({ path }) => `/${path.replaceAll('\\', '/')}/`.includes(`/${folder}/`));
  return (
    clientNamed(client)
      ?.folders.map(inFolder)
      .reduce((found, next) => (found.length > 0 ? found : next)) ?? paths
  );
}

function readInstall(succeeded: boolean, paths: readonly InstalledPath[], client: string): Report['install'] {
  const own = pathsOf(client, paths);
  if (succeeded && own.length === 0) {
    throw new InputError(
      `The result has no path in a folder that ${client} reads, so it shows nothing about that client. Check --client.`,
    );
  }
  const landed = succeeded ? own.find((each) => each.exists) : undefined;
  if (!landed) return { status: 'missing', method: 'installer' };
  return {
    // Nothing in such a record compares the folders.
    status: 'present',
    method: 'installer',
    symlink: landed.symlink,
    scope: landed.path.startsWith('~') ? 'global' : undefined,
    path: landed.path,
  };
}
