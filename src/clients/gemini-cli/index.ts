import { type Client, flagWith, runAgainWith, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { VERTEX_SETTINGS } from '../providers.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { loading } from './loading.js';
import { geminiStream, TOOLS } from './transcript.js';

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
    hosts: () => ['generativelanguage.googleapis.com'],
    login: (env) => ({
      variables: [
        'GEMINI_CLI_HOME',
        'GOOGLE_GENAI_USE_GCA',
        'GOOGLE_GENAI_USE_VERTEXAI',
        'GOOGLE_VERTEX_BASE_URL',
        ...VERTEX_SETTINGS,
        ...(env.GOOGLE_GENAI_USE_VERTEXAI ? ['GOOGLE_API_KEY'] : []),
      ],
      hosts: ['*.googleapis.com'],
    }),
    personalFolders: (home, env) =>
      ['.gemini', '.agents'].map((folder) => `${env.GEMINI_CLI_HOME || home}/${folder}/skills`),
    probeModel: 'gemini-2.5-pro',
    launch(request) {
      const { allow, model, home, key, endpoint } = request;
      const tools = toolsFor(request, TOOLS);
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
          // Otherwise a command with a redirection waits for an approval.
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
        // It loads the first `.env` that it finds on the way up. A person's own login may be in theirs.
        projectFiles: { '.gemini/settings.json': settings, ...(home && { '.gemini/.env': '' }) },
        settings: [onlyTheseTools(tools), 'Folder trusted'],
      };
    },
    cannotEnforce: unconfinedCommands,
    listed: listedAsXml,
    loading,
    plugins: {
      manifests: ['gemini-extension.json'],
      installArgs: (folder) => ['extensions', 'install', folder, '--consent'],
      folder: '.gemini/extensions',
    },
    stream: geminiStream,
  },
  history: {
    marks: [{ sessionId: true, projectHash: true }],
    remedy: runAgainWith('gemini -p TASK -o stream-json --allowed-tools activate_skill'),
  },
};
