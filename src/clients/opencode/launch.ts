import { flagWith, type Launch, type LaunchRequest } from '../client.js';
import { splitModel } from '../providers.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { TOOLS } from './transcript.js';

function providerFor({ model, key, endpoint }: LaunchRequest): { model?: string | undefined; provider?: object } {
  if (endpoint) {
    const name = model ?? 'default';
    const options = { baseURL: endpoint, apiKey: key };
    const provider = { endpoint: { npm: '@ai-sdk/openai-compatible', options, models: { [name]: {} } } };
    return { model: `endpoint/${name}`, provider };
  }
  return key ? { model, provider: { [splitModel(model).provider]: { options: { apiKey: key } } } } : { model };
}

/** OpenCode and the clients made from it differ in what their variables start with. */
export const quietWith = (prefix: string) => ({
  ...Object.fromEntries(
    ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD'].map((each) => [`${prefix}_DISABLE_${each}`, '1']),
  ),
  // It starts an npm install of its own in the background, even with --pure.
  npm_config_offline: 'true',
});

export function launchWith(prefix: string, agent: string, request: LaunchRequest): Launch {
  const tools = toolsFor(request, TOOLS);
  // Each by name too, since a rule in the person's own settings would outrank `*`.
  const all = ['*', 'external_directory', ...Object.values(TOOLS).flat()];
  const permission = Object.fromEntries(all.map((tool) => [tool, tools.includes(tool) ? 'allow' : 'deny']));
  const { model, provider } = providerFor(request);
  return {
    args: [
      ...['run', '--pure', '--format=json', '--title=skill-compat', `--agent=${agent}`],
      // Only the log shows that it is retrying a refused request.
      ...['--print-logs', '--log-level=ERROR', ...flagWith('--model', model)],
    ],
    env: {
      // The built-in plugins are what signs in to a subscription.
      ...(request.home && { [`${prefix}_DISABLE_DEFAULT_PLUGINS`]: '1' }),
      [`${prefix}_CONFIG_CONTENT`]: JSON.stringify({
        share: 'disabled',
        formatter: false,
        lsp: false,
        snapshot: false,
        permission,
        // An agent's rules come after the general ones, and the last rule wins.
        agent: { [agent]: { permission } },
        provider,
        // Kilo would ask the others for their models.
        enabled_providers: provider && Object.keys(provider),
      }),
    },
    settings: [onlyTheseTools(tools), 'Plugins off'],
  };
}

/** The baseline build also runs on processors without AVX2. */
export const binariesOf = (stem: string, command: string) => (platform: string, arch: string) =>
  ['-baseline', '', '-baseline-musl', '-musl'].map(
    (build) => `${stem}-${platform.replace('win32', 'windows')}-${arch}${build}/bin/${command}`,
  );

/** It reads both `skill` and `skills` in each of its own folders. */
export const skillFoldersIn = (home: string, own: (string | undefined)[]): string[] => [
  ...own.flatMap((folder) => (folder ? [`${folder}/skills`, `${folder}/skill`] : [])),
  `${home}/.agents/skills`,
  `${home}/.claude/skills`,
];
