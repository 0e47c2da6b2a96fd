import { type Client, flagWith, unconfinedWriting, type Variables } from '../client.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { kimiHistory } from './history.js';
import { listed } from './listing.js';
import { loading } from './loading.js';
import { kimiStream, TOOLS } from './transcript.js';

const AGENT_FILE = '.kimi-code/skill-compat.md';

/** The client's usual agent, with fewer tools. It is the one way to choose them that also works with a person's own settings. */
const agentWith = (tools: string[]) =>
  `---\nname: skill-compat\ndescription: The usual agent.\ntools: ${JSON.stringify(tools)}\n---\n\${base_prompt}\n`;

const homeOf = (home: string, env: Variables) => env.KIMI_CODE_HOME || `${home}/.kimi-code`;

export const kimiCode: Client = {
  name: 'kimi-code',
  label: 'Kimi Code',
  spellings: ['Kimi Code CLI'],
  nicknames: ['kimi', 'kimi-cli'],
  installerName: 'kimi-code-cli',
  folders: ['.agents/skills', '.kimi-code/skills'],
  driver: {
    command: 'kimi',
    npm: { name: '@moonshot-ai/kimi-code', testedVersion: '2.1.0', node: '22.19' },
    quiet: { KIMI_CODE_NO_AUTO_UPDATE: '1', KIMI_DISABLE_TELEMETRY: '1' },
    keyVariables: (hasEndpoint) => (hasEndpoint ? ['KIMI_MODEL_API_KEY'] : ['MOONSHOT_API_KEY']),
    hosts: () => ['api.moonshot.ai'],
    endpointVariable: 'KIMI_MODEL_BASE_URL',
    endpointPath: '/v1',
    skipsProxyFor: ['localhost', '127.0.0.1', '[::1]'],
    login: () => ({ variables: ['KIMI_CODE_HOME'], hosts: ['*.kimi.com', '*.kimi.ai', 'api.moonshot.cn'] }),
    personalFolders: (home, env) => [`${homeOf(home, env)}/skills`, `${home}/.agents/skills`],
    launch(request) {
      const { model, key, endpoint } = request;
      const tools = toolsFor(request, TOOLS);
      const withKey = {
        KIMI_MODEL_NAME: model ?? 'kimi-k2.5',
        KIMI_MODEL_API_KEY: key,
        KIMI_MODEL_BASE_URL: endpoint,
        KIMI_MODEL_PROVIDER_TYPE: endpoint ? 'openai' : 'kimi',
      };
      return {
        args: ['--output-format=stream-json', `--agent-file=${AGENT_FILE}`, ...(key ? [] : flagWith('--model', model))],
        taskFlag: '--prompt',
        env: { KIMI_LOOP_MAX_ATTEMPTS_PER_STEP: '3', ...(key && withKey) },
        projectFiles: { [AGENT_FILE]: agentWith(tools) },
        settings: [onlyTheseTools(tools)],
      };
    },
    cannotEnforce: unconfinedWriting,
    listed,
    loading,
    stream: kimiStream,
    sessionFolder: (home, env) => `${homeOf(home, env)}/sessions`,
    sessionFile: (id) => `${id}/agents/main/wire.jsonl`,
  },
  history: kimiHistory,
};
