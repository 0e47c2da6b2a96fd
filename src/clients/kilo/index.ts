import { type Client, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { binariesOf, launchWith, quietWith, skillFoldersIn } from '../opencode/launch.js';
import { opencodeStream } from '../opencode/transcript.js';
import { BY_PROVIDER, providerLogin } from '../providers.js';
import { loading } from './loading.js';

/** Kilo's command line is made from OpenCode's. */
export const kilo: Client = {
  name: 'kilo',
  label: 'Kilo',
  spellings: ['Kilo CLI', 'Kilo Code', 'Kilo Code CLI'],
  folders: ['.agents/skills', '.claude/skills', '.kilo/skills', '.kilocode/skills'],
  driver: {
    command: 'kilo',
    npm: { name: '@kilocode/cli', testedVersion: '7.7.7', binaries: binariesOf('@kilocode/cli', 'kilo') },
    needs: ['rg'],
    quiet: {
      ...quietWith('KILO'),
      KILO_TELEMETRY_LEVEL: 'off',
      KILO_DISABLE_SESSION_INGEST: '1',
      KILO_DISABLE_CODEBASE_INDEXING: '1',
      KILO_NO_DAEMON: '1',
    },
    ...BY_PROVIDER,
    login: (_, model = 'kilo/') =>
      providerLogin(model, ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'KILO_CONFIG', 'KILO_CONFIG_DIR', 'KILO_ORG_ID']),
    personalFolders: (home, env) =>
      skillFoldersIn(home, [
        `${env.XDG_CONFIG_HOME || `${home}/.config`}/kilo`,
        `${home}/.kilo`,
        `${home}/.kilocode`,
        env.KILO_CONFIG_DIR,
      ]),
    launch(request) {
      const launch = launchWith('KILO', 'code', request);
      // A skill can hold commands that are run as it loads.
      return request.allow.commands ? launch : { ...launch, env: { ...launch.env, KILO_DISABLE_SKILL_SHELL: '1' } };
    },
    cannotEnforce: unconfinedCommands,
    listed: listedAsXml,
    loading,
    stream: { ...opencodeStream, marks: [{ sessionID: true, type: 'step_finish', 'part.time.elapsed': true }] },
  },
};
