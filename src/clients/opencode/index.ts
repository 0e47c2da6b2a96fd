import { InputError } from '../../format/errors.js';
import { type Client, flagWith, type LaunchRequest, toolsFor, unconfinedCommands } from '../client.js';
import { listedAsXml } from '../listing.js';
import { loading } from './loading.js';
import { opencodeStream } from './transcript.js';

const TOOLS = {
  always: ['skill', 'read', 'glob', 'grep'],
  write: ['edit'],
  network: ['webfetch', 'websearch'],
  commands: ['bash'],
};

/** OpenCode has no vendor of its own: a key belongs to the provider that the model's name starts with. */
function providerFor({ model, key, endpoint }: LaunchRequest): { model?: string | undefined; provider?: object } {
  if (endpoint) {
    const name = model ?? 'default';
    const options = { baseURL: endpoint, apiKey: key };
    const provider = { endpoint: { npm: '@ai-sdk/openai-compatible', options, models: { [name]: {} } } };
    return { model: `endpoint/${name}`, provider };
  }
  if (!key) return { model };
  const provider = /^([\w.-]+)\/./.exec(model ?? '')?.[1];
  if (!provider) throw new InputError('OpenCode needs to know whose key it is. Add --model PROVIDER/MODEL.');
  return { model, provider: { [provider]: { options: { apiKey: key } } } };
}

export const opencode: Client = {
  name: 'opencode',
  label: 'OpenCode',
  spellings: ['opencode-ai'],
  folders: ['.agents/skills', '.claude/skills', '.opencode/skills'],
  driver: {
    command: 'opencode',
    npm: {
      name: 'opencode-ai',
      testedVersion: '1.19.5',
      // The baseline build also runs on processors without AVX2.
      binaries: (platform, arch) =>
        ['-baseline', '', '-baseline-musl', '-musl'].map(
          (build) => `opencode-${platform.replace('win32', 'windows')}-${arch}${build}/bin/opencode`,
        ),
    },
    quiet: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // It starts an npm install of its own in the background, even with --pure.
      npm_config_offline: 'true',
    },
    keyVariables: () => ['OPENAI_API_KEY'],
    endpointVariable: 'OPENAI_BASE_URL',
    endpointPath: '/v1',
    homeVariables: ['XDG_DATA_HOME', 'XDG_CONFIG_HOME'],
    personalFolders: (home, env) => [
      `${env.XDG_CONFIG_HOME || `${home}/.config`}/opencode/skills`,
      `${home}/.agents/skills`,
      `${home}/.claude/skills`,
    ],
    launch(request) {
      const tools = toolsFor(request.allow, TOOLS);
      // Each by name too, since a rule in the person's own settings would outrank `*`.
      const all = ['*', 'task', 'external_directory', ...Object.values(TOOLS).flat()];
      const permission = Object.fromEntries(all.map((tool) => [tool, tools.includes(tool) ? 'allow' : 'deny']));
      const { model, provider } = providerFor(request);
      return {
        args: [
          ...['run', '--pure', '--format=json', '--title=skill-compat', '--agent=build'],
          // Only the log shows that it is retrying a refused request.
          ...['--print-logs', '--log-level=ERROR', ...flagWith('--model', model)],
        ],
        env: {
          // The built-in plugins are what signs in to a subscription.
          ...(request.home && { OPENCODE_DISABLE_DEFAULT_PLUGINS: '1' }),
          OPENCODE_CONFIG_CONTENT: JSON.stringify({
            share: 'disabled',
            formatter: false,
            lsp: false,
            permission,
            // An agent's rules come after the general ones, and the last rule wins.
            agent: { build: { permission } },
            provider,
          }),
        },
        settings: [`Only these tools: ${tools.join(', ')}`, 'Plugins off'],
      };
    },
    cannotEnforce: unconfinedCommands,
    listed: listedAsXml,
    loading,
    needs: ['rg'],
    stream: opencodeStream,
  },
  history: { marks: [{ info: true, messages: true }], instead: 'opencode run --format json TASK' },
};
