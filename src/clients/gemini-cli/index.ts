import { type Client, flagWith, toolsFor, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { loading } from './loading.js';
import { geminiStream } from './transcript.js';

const TOOLS = {
  always: ['activate_skill', 'read_file', 'list_directory', 'glob', 'grep_search'],
  write: ['write_file', 'replace'],
  network: ['web_fetch', 'google_web_search'],
  commands: ['run_shell_command'],
};

export const geminiCli: Client = {
  name: 'gemini-cli',
  label: 'Gemini CLI',
  spellings: ['Google Gemini CLI'],
  nicknames: ['gemini', 'google-gemini'],
  folders: ['.agents/skills', '.gemini/skills'],
  driver: {
    command: 'gemini',
    npm: { name: '@google/gemini-cli', testedVersion: '0.72.0' },
    quiet: { GEMINI_CLI_NO_RELAUNCH: 'true', GEMINI_TELEMETRY_ENABLED: 'false' },
    keyVariables: () => ['GEMINI_API_KEY'],
    endpointVariable: 'GOOGLE_GEMINI_BASE_URL',
    endpointPath: '',
    homeVariables: ['GEMINI_CLI_HOME'],
    personalFolders: (home, env) =>
      ['.gemini', '.agents'].map((folder) => `${env.GEMINI_CLI_HOME || home}/${folder}/skills`),
    probeModel: 'gemini-2.5-pro',
    launch({ allow, model, home, key, endpoint }) {
      const tools = toolsFor(allow, TOOLS);
      const settings = JSON.stringify({
        // Both the only tools and the approved ones. By default a headless run is not offered `activate_skill`.
        tools: { core: tools },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, maxAttempts: 3 },
        ...(home && { security: { auth: { selectedType: 'gemini-api-key' } } }),
      });
      const ownHomeOnly = ['--extensions=none', '--allowed-mcp-server-names=none'];
      return {
        args: [
          '--output-format=stream-json',
          ...flagWith('--model', model),
          // Otherwise a command with a redirection waits for an approval. Commands come only with every permission.
          ...(allow.commands ? ['--approval-mode=yolo'] : []),
          ...(home ? [] : ownHomeOnly),
        ],
        env: {
          ...(home && { GEMINI_CLI_HOME: home }),
          GEMINI_API_KEY: key,
          GOOGLE_GEMINI_BASE_URL: endpoint,
          GEMINI_CLI_TRUST_WORKSPACE: 'true',
        },
        homeFiles: { '.gemini/settings.json': settings },
        projectFiles: { '.gemini/settings.json': settings },
        settings: [`Only these tools: ${tools.join(', ')}`, 'Folder trusted'],
      };
    },
    cannotEnforce: unconfinedCommands,
    listed: listedAsXml,
    loading,
    stream: geminiStream,
  },
  history: {
    marks: [{ sessionId: true, projectHash: true }],
    instead: 'gemini -p TASK -o stream-json --allowed-tools activate_skill',
  },
};
