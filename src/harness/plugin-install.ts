import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { NOTHING_ALLOWED } from '../clients/client.js';
import { type PluginRoute, pluginManifests } from '../clients/plugins.js';
import { exitReason } from '../exec/exit-reason.js';
import { writeFilesIn } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import { groupBy } from '../format/values.js';
import { askGit } from '../registry/git.js';
import { digestFiles } from '../skill/digest.js';
import { isInside, listContents } from '../skill/files.js';
import { findSkills, readSkill } from '../skill/index.js';
import { type Plugin, pluginsIn } from '../skill/plugins.js';
import { readJson } from '../skill/read.js';
import { type ClientProgram, startClient } from './client-program.js';
import type { Member } from './company-listing.js';
import { compare, copyByHand, type Place } from './installed.js';
import { type Subject, subjectOf } from './subject.js';

const COMMAND_SECONDS = 300;
/** The keys of a manifest that make a client start a program. */
const STARTS_PROGRAMS = new Set(['hooks', 'mcpServers', 'lspServers', 'monitors', 'apps']);

/** The top of the repository that offers a skill to this client as a plugin: the folder given, or the one above it. */
const rootOf = ({ within }: Subject, { manifests }: PluginRoute) =>
  [within, dirname(within)].find((folder) => manifests.some((path) => existsSync(join(folder, path))));

/** Installs the plugins that hold these skills. A skill that no plugin holds is not among the members. */
export async function installPlugins(
  subjects: readonly Subject[],
  client: ClientProgram,
  place: Place,
  signal: AbortSignal,
): Promise<Member[]> {
  const route = client.driver.plugins;
  if (!route) return [];
  const members: Member[] = [];
  for (const [root, group] of groupBy(subjects, (subject) => rootOf(subject, route))) {
    if (root === undefined) continue;
    const held = heldBy(pluginsIn(root, route), group, root);
    const plugins = [...new Set(held.map(({ plugin }) => plugin))];
    if (plugins.length === 0) continue;
    const install = async (renamed?: string): Promise<Map<Plugin, string | undefined>> => {
      const copy = copyWithoutPrograms(root, plugins, route, place.workspace.newProject(), renamed);
      const run = (args: string[]) => refusalOf(args, client, place, signal);
      const ofAll = route.addArgs && (await run(route.addArgs(copy)));
      if (ofAll && !renamed && route.refusesOnlyCopy?.(ofAll, group[0]?.identity.source ?? '')) return install('copy');
      const refusals = new Map<Plugin, string | undefined>();
      for (const plugin of plugins) {
        const named = { name: plugin.name, marketplace: renamed ?? plugin.marketplace };
        refusals.set(plugin, ofAll ?? (await run(route.installArgs(copy, named))));
      }
      return refusals;
    };
    const refusals = await install();
    const top = join(place.workspace.home, route.folder);
    const landed = existsSync(top) ? findSkills(top).map(readSkill) : [];
    for (const { subject, plugin } of held) {
      const copies = landed
        .filter(({ name, folder }) => name === subject.name && folder.includes(sep + plugin.name + sep))
        .map(({ folder }) => compare(subject, folder, place, digestAsSent(folder, subject, route)));
      const install = copies.find(({ status }) => status === 'identical') ?? copies[0];
      const missing = { status: 'missing', scope: place.scope } as const;
      members.push({
        subject,
        plugin: plugin.prefix,
        install: { ...(install ?? missing), method: 'plugin' },
        refusal: refusals.get(plugin),
      });
    }
  }
  return members;
}

/** A client may write its own manifest into a skill that is a whole plugin, and that changes nothing of the skill. */
function digestAsSent(installed: string, { folder }: Subject, { ownManifest }: PluginRoute): string {
  const isAdded = (path: string) => path === ownManifest && !existsSync(join(folder, path));
  return digestFiles(listContents(installed).files.filter(({ path }) => !isAdded(path))).digest;
}

/** Each skill with the largest plugin that holds it, as that plugin's own copy of it. */
function heldBy(plugins: readonly Plugin[], subjects: readonly Subject[], root: string) {
  const offered = plugins
    .toSorted((a, b) => b.skills.length - a.skills.length)
    .flatMap((plugin) => plugin.skills.map((folder) => ({ plugin, skill: readSkill(folder) })));
  return subjects.flatMap(({ name, identity: { source, commit, committedAt } }) => {
    const found = offered.find(({ skill }) => skill.name === name);
    return found
      ? { plugin: found.plugin, subject: subjectOf(found.skill, root, { source, commit, committedAt }) }
      : [];
  });
}

/** A plugin's hooks and servers are a stranger's programs, so the client is given only the manifests and the skills. */
function copyWithoutPrograms(
  root: string,
  plugins: readonly Plugin[],
  route: PluginRoute,
  copy: string,
  marketplace: string | undefined,
): string {
  const skills = new Set([...findSkills(root), ...plugins.flatMap((plugin) => plugin.skills)]);
  for (const folder of skills)
    if (isInside(realpathSync(root), realpathSync(folder))) copyByHand({ folder }, join(copy, relative(root, folder)));
  for (const folder of new Set([root, ...plugins.map((plugin) => plugin.folder)])) {
    for (const path of [...route.manifests, ...pluginManifests(route)].filter((each) =>
      existsSync(join(folder, each)),
    )) {
      const renamed = marketplace && route.manifests.includes(path) && { name: marketplace };
      const text = JSON.stringify({ ...readJson(folder, path), ...renamed }, (key, value) =>
        STARTS_PROGRAMS.has(key) ? undefined : value,
      );
      writeFilesIn(join(copy, relative(root, folder)), { [path]: text });
    }
  }
  // A marketplace may name its own repository as a git address.
  const settings = [
    'user.name=probe',
    'user.email=probe@example.com',
    'commit.gpgSign=false',
    'core.autocrlf=false',
    'core.hooksPath=.git/no-hooks',
  ];
  for (const step of [
    ['add', '--force', '.'],
    ['commit', '--quiet', '--message=Skills'],
  ])
    askGit(copy, [...settings.flatMap((setting) => ['-c', setting]), ...step]);
  return copy;
}

/** Runs a command of the client, and gives what it said if it refused. */
async function refusalOf(args: string[], client: ClientProgram, { workspace, project }: Place, signal: AbortSignal) {
  const launch = client.driver.launch({ allow: NOTHING_ALLOWED, home: workspace.home, plugins: true });
  const options = { cwd: project, env: {}, seconds: COMMAND_SECONDS, signal };
  const finished = await startClient(client, { ...launch, args }, workspace, options);
  signal.throwIfAborted();
  if (finished.how !== 'exited' || finished.code === null)
    throw new CannotRunError(`${client.label} did not finish installing a plugin. ${exitReason(finished)}`);
  return finished.code === 0 ? undefined : workspace.withoutPaths(exitReason(finished));
}
