import { type Client, runAgainWith, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { BY_PROVIDER, providerLogin } from '../providers.js';
import { binariesOf, launchWith, quietWith, skillFoldersIn } from './launch.js';
import { loading } from './loading.js';
import { opencodeStream } from './transcript.js';

export const opencode: Client = {
  name: 'opencode',
  label: 'OpenCode',
  spellings: ['opencode-ai'],
  folders: ['.agents/skills', '.claude/skills', '.opencode/skills'],
  driver: {
    command: 'opencode',
    npm: { name: 'opencode-ai', testedVersion: '1.19.5', binaries: binariesOf('opencode', 'opencode') },
    needs: ['rg'],
    quiet: quietWith('OPENCODE'),
    ...BY_PROVIDER,
    login: (_, model) =>
      providerLogin(model, ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'OPENCODE_CONFIG', 'OPENCODE_CONFIG_DIR']),
    personalFolders: (home, env) =>
      skillFoldersIn(home, [
        `${env.XDG_CONFIG_HOME || `${home}/.config`}/opencode`,
        `${home}/.opencode`,
        env.OPENCODE_CONFIG_DIR,
      ]),
    launch: (request) => launchWith('OPENCODE', 'build', request),
    cannotEnforce: unconfinedCommands,
    listed: listedAsXml,
    loading,
    stream: opencodeStream,
  },
  history: { marks: [{ info: true, messages: true }], remedy: runAgainWith('opencode run --format json TASK') },
};
