import { type Allowed, type Client, flagWith } from '../client.js';
import { codexHistory } from './history.js';
import { listed } from './listing.js';
import { loading } from './loading.js';
import { codexStream } from './stream.js';

/** Lines that are valid both in config.toml and after `-c`. */
function configuration({ network }: Allowed): string[] {
  return [
    'approval_policy="never"',
    `web_search="${network ? 'live' : 'disabled'}"`,
    `sandbox_workspace_write.network_access=${network}`,
    'sandbox_workspace_write.exclude_slash_tmp=true',
    // Keeps the key from the commands that the model runs.
    'shell_environment_policy.inherit="core"',
    'analytics.enabled=false',
    'feedback.enabled=false',
    'check_for_update_on_startup=false',
    ...['plugins', 'apps', 'hooks', 'skill_mcp_dependency_install'].map((feature) => `features.${feature}=false`),
  ];
}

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
    homeVariables: ['CODEX_HOME'],
    personalFolders: (home, env) => [`${env.CODEX_HOME || `${home}/.codex`}/skills`, `${home}/.agents/skills`],
    launch({ allow, model, home, key, endpoint }) {
      const sandbox = allow.write ? 'workspace-write' : 'read-only';
      const lines = [...configuration(allow), ...(endpoint ? providerAt(endpoint) : [])];
      const overrides = ['--ignore-user-config', '--ignore-rules', ...lines.flatMap((line) => ['-c', line])];
      return {
        args: [
          ...['exec', '--json', '--skip-git-repo-check', '--sandbox', sandbox],
          ...(home ? [] : overrides),
          ...flagWith('--model', model),
          '-',
        ],
        env: { ...(home && { CODEX_HOME: `${home}/.codex` }), CODEX_API_KEY: key },
        homeFiles: { '.codex/config.toml': `${lines.join('\n')}\n` },
        settings: [
          `Sandbox ${sandbox}, network ${allow.network ? 'on' : 'off'}`,
          ...(allow.commands ? [] : ['Read-only commands stay on, because Codex reads files and skills with them']),
          'Plugins, apps and hooks off',
        ],
      };
    },
    cannotEnforce({ write, network, commands }) {
      if (!commands && (write || network)) {
        return 'it does everything through commands, so it cannot write or use the network while commands are forbidden';
      }
      return network && !write ? 'its sandbox gives commands the network only together with writing' : undefined;
    },
    listed,
    loading,
    stream: codexStream,
  },
  history: codexHistory,
};
