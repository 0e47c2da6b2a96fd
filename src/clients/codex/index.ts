import { type Client, flagWith, type LaunchRequest, type Variables } from '../client.js';
import { CLAUDE_MARKETPLACE, marketplaceCommands } from '../plugins.js';
import { codexHistory } from './history.js';
import { listed } from './listing.js';
import { loading } from './loading.js';
import { codexStream } from './stream.js';

const EXTRAS = ['apps', 'hooks', 'skill_mcp_dependency_install'];
const TOOL_FEATURES = ['shell_tool', 'unified_exec', 'multi_agent', 'view_image'];

/** Lines that are valid both in config.toml and after `-c`. */
function configuration({ allow: { network }, confined, toolsOff, plugins }: LaunchRequest): string[] {
  const off = [...(plugins ? [] : ['plugins']), ...EXTRAS, ...(toolsOff ? TOOL_FEATURES : [])];
  return [
    'approval_policy="never"',
    `web_search="${network && !toolsOff ? 'live' : 'disabled'}"`,
    `sandbox_workspace_write.network_access=${network}`,
    'sandbox_workspace_write.exclude_slash_tmp=true',
    // Keeps the key from the commands that the model runs. In our sandbox they need the variables of its proxy.
    confined ? 'shell_environment_policy.exclude=["CODEX_API_KEY"]' : 'shell_environment_policy.inherit="core"',
    'analytics.enabled=false',
    'feedback.enabled=false',
    'check_for_update_on_startup=false',
    ...off.map((feature) => `features.${feature}=false`),
  ];
}

const homeOf = (home: string, env: Variables) => env.CODEX_HOME || `${home}/.codex`;

const providerAt = (endpoint: string) => [
  'model_provider="endpoint"',
  `model_providers.endpoint={name="endpoint",base_url=${JSON.stringify(endpoint)},wire_api="responses",env_key="CODEX_API_KEY"}`,
];

export const codex: Client = {
  name: 'codex',
  label: 'Codex',
  spellings: ['Codex CLI', 'OpenAI Codex', 'OpenAI Codex CLI'],
  folders: ['.agents/skills', '.codex/skills'],
  driver: {
    command: 'codex',
    npm: { name: '@openai/codex', testedVersion: '0.177.3' },
    quiet: {},
    keyVariables: () => ['OPENAI_API_KEY', 'CODEX_API_KEY'],
    endpointVariable: 'OPENAI_BASE_URL',
    endpointPath: '/v1',
    hosts: () => ['api.openai.com'],
    login: () => ({ variables: ['CODEX_HOME', 'CODEX_CA_CERTIFICATE'], hosts: ['chatgpt.com', 'auth.openai.com'] }),
    personalFolders: (home, env) => [`${homeOf(home, env)}/skills`, `${home}/.agents/skills`],
    launch(request) {
      const { allow, model, home, key, endpoint, confined } = request;
      // Its own sandbox cannot start inside ours.
      const sandbox = confined ? 'danger-full-access' : allow.write ? 'workspace-write' : 'read-only';
      const lines = [...configuration(request), ...(endpoint ? providerAt(endpoint) : [])];
      const overrides = lines.flatMap((line) => ['-c', line]);
      return {
        args: [
          ...['exec', '--json', '--skip-git-repo-check', '--sandbox', sandbox],
          ...(home ? [] : ['--ignore-user-config', '--ignore-rules']),
          ...(home && !request.plugins ? [] : overrides),
          ...flagWith('--model', model),
          '-',
        ],
        env: { ...(home && { CODEX_HOME: `${home}/.codex` }), CODEX_API_KEY: key },
        // Installing a plugin records it in config.toml, and needs the folder to be there.
        homeFiles: { [request.plugins ? '.codex/.keep' : '.codex/config.toml']: `${lines.join('\n')}\n` },
        settings: [
          confined ? "Codex's own sandbox off" : `Sandbox ${sandbox}, network ${allow.network ? 'on' : 'off'}`,
          ...(allow.commands ? [] : ['Read-only commands stay on, because Codex reads files and skills with them']),
          request.plugins ? 'Apps and hooks off' : 'Plugins, apps and hooks off',
        ],
      };
    },
    cannotEnforce({ write, network, commands }, _, confined) {
      if (!commands && (write || network)) {
        return 'it does everything through commands, so it cannot write or use the network while commands are forbidden';
      }
      return network && !write && !confined
        ? 'its sandbox gives commands the network only together with writing'
        : undefined;
    },
    alwaysRunsCommands: true,
    listed,
    loading,
    plugins: {
      manifests: ['.agents/plugins/marketplace.json', CLAUDE_MARKETPLACE],
      ownManifest: '.codex-plugin/plugin.json',
      ...marketplaceCommands('add'),
      folder: '.codex/plugins/cache',
    },
    stream: codexStream,
    // The stream names no model, and leaves out a command that the sandbox refused.
    sessionFolder: (home, env) => `${homeOf(home, env)}/sessions`,
  },
  history: codexHistory,
};
