import { type Client, flagWith, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { loading } from './loading.js';
import { copilotEvents, TOOLS } from './transcript.js';

/** With an endpoint, the client does not start until a model is named. */
const ENDPOINT_MODEL = 'gpt-4.1';

/** The skills that did not fit. If even their names do not, the line ends in "... and 161 more". */
const listedByName = (text: string) =>
  (
    /^Additional skills available \(invoke by name\): (.+?)(?:\.\.\. and \d+ more)?$/m.exec(text)?.[1]?.split(', ') ??
    []
  ).map((name) => ({ name, description: '' }));

export const githubCopilot: Client = {
  name: 'github-copilot',
  label: 'GitHub Copilot',
  spellings: ['GitHub Copilot CLI', 'Copilot CLI'],
  nicknames: ['copilot', 'gh-copilot'],
  folders: ['.agents/skills', '.claude/skills', '.github/skills'],
  driver: {
    command: 'copilot',
    npm: { name: '@github/copilot', testedVersion: '1.0.102' },
    quiet: { COPILOT_AUTO_UPDATE: 'false' },
    // A GitHub token must never be sent to another service.
    keyVariables: (hasEndpoint) => [hasEndpoint ? 'COPILOT_PROVIDER_API_KEY' : 'COPILOT_GITHUB_TOKEN'],
    endpointVariable: 'COPILOT_PROVIDER_BASE_URL',
    endpointPath: '/v1',
    hosts: () => ['api.github.com', '*.githubcopilot.com'],
    login: () => ({
      variables: ['COPILOT_HOME', 'COPILOT_GH_HOST', 'GH_HOST', 'GH_CONFIG_DIR', 'XDG_CONFIG_HOME'],
      hosts: ['github.com'],
    }),
    personalFolders: (home, env) => [`${env.COPILOT_HOME || `${home}/.copilot`}/skills`, `${home}/.agents/skills`],
    launch(request) {
      const { allow, model, home, key, endpoint } = request;
      const tools = toolsFor(request, TOOLS);
      const signIn = endpoint
        ? {
            COPILOT_PROVIDER_BASE_URL: endpoint,
            COPILOT_PROVIDER_API_KEY: key,
            COPILOT_MODEL: model ?? ENDPOINT_MODEL,
            COPILOT_OFFLINE: String(!allow.network),
          }
        : { COPILOT_GITHUB_TOKEN: key };
      return {
        args: [
          ...['--output-format=json', '--disable-builtin-mcps', '--disable-client-telemetry', '--no-auto-update'],
          // An empty list would mean all of them.
          `--available-tools=${tools.join() || 'none'}`,
          // A denial beats every approval, a skill's `allowed-tools` included.
          `--${allow.write ? 'allow' : 'deny'}-tool=write`,
          `--${allow.commands ? 'allow' : 'deny'}-tool=shell`,
          allow.network ? '--allow-all-urls' : '--deny-tool=url',
          ...flagWith('--model', model),
        ],
        env: { ...(home && { COPILOT_HOME: `${home}/.copilot` }), ...signIn },
        settings: [onlyTheseTools(tools), 'Built-in MCP servers off'],
      };
    },
    cannotEnforce: unconfinedCommands,
    listed: (text) => [...listedAsXml(text), ...listedByName(text)],
    loading,
    stream: copilotEvents,
  },
};
