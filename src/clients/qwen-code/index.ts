import { type Client, flagWith, unconfinedCommands, type Variables } from '../client.js';
import { listedAsXml } from '../listing.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { qwenHistory } from './history.js';
import { loading } from './loading.js';
import { qwenStream, TOOLS } from './transcript.js';

const HOST = 'dashscope.aliyuncs.com';
/** Those that `--core-tools` does not govern. */
const EXTRA_TOOLS = [
  ...['list_agents', 'send_message', 'task_stop', 'tool_search', 'tool_call', 'get_goal', 'update_goal'],
  ...['enter_worktree', 'exit_worktree', 'record_artifact', 'report_findings', 'loop_wakeup', 'read_mcp_resource'],
];

/** Each description is followed by where the skill is from, as in "(project)". */
const listed = (text: string) =>
  listedAsXml(text).map((entry) => ({ ...entry, description: entry.description.replace(/ \(\w+\)$/, '') }));

const homeOf = (home: string, env: Variables) => env.QWEN_HOME || `${home}/.qwen`;

export const qwenCode: Client = {
  name: 'qwen-code',
  label: 'Qwen Code',
  spellings: ['Qwen Code CLI'],
  nicknames: ['qwen', 'qwen-cli'],
  folders: ['.qwen/skills', '.agents/skills'],
  driver: {
    command: 'qwen',
    npm: { name: '@qwen-code/qwen-code', testedVersion: '0.24.4', node: '22' },
    quiet: { QWEN_CODE_NO_RELAUNCH: 'true', QWEN_TELEMETRY_ENABLED: 'false', QWEN_USAGE_STATISTICS_ENABLED: 'false' },
    keyVariables: (hasEndpoint) => [hasEndpoint ? 'OPENAI_API_KEY' : 'DASHSCOPE_API_KEY'],
    hosts: () => [HOST],
    endpointVariable: 'OPENAI_BASE_URL',
    endpointPath: '/v1',
    login: () => ({
      variables: ['QWEN_HOME', 'DASHSCOPE_API_KEY', 'BAILIAN_CODING_PLAN_API_KEY'],
      hosts: ['*.aliyuncs.com', '*.qwen.ai'],
    }),
    personalFolders: (home, env) => [`${homeOf(home, env)}/skills`, `${home}/.agents/skills`],
    launch(request) {
      const { allow, model, home, key, endpoint } = request;
      const tools = toolsFor(request, TOOLS);
      const others = [...Object.values(TOOLS).flat(), ...EXTRA_TOOLS].filter((tool) => !tools.includes(tool));
      // Reading inside the project needs no approval, and `edit(…)` covers every tool that writes.
      const approved = toolsFor(request, { ...TOOLS, read: [], search: [], write: ['edit(./**)'] });
      const settings = JSON.stringify({
        disableAllHooks: true,
        general: { enableAutoUpdate: false },
        tools: { disabled: others },
        // It would wait out a rate limit for most of an hour, and say nothing.
        model: { generationConfig: { maxRetries: 0 } },
        // Each of these would ask the model again after the task.
        memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
      });
      return {
        args: [
          ...['--output-format=stream-json', '--extensions=none', '--allowed-mcp-server-names=none'],
          // The mode `auto` ignores the approvals, and without one it refuses its own skill tool.
          `--approval-mode=${allow.commands ? 'yolo' : 'default'}`,
          ...flagWith('--allowed-tools', approved.join()),
          `--core-tools=${tools.join() || 'none'}`,
          ...(key ? ['--auth-type=openai', `--model=${model ?? 'qwen3-coder-plus'}`] : flagWith('--model', model)),
        ],
        env: key ? { OPENAI_API_KEY: key, OPENAI_BASE_URL: endpoint ?? `https://${HOST}/compatible-mode/v1` } : {},
        // It loads the first `.env` that it finds on the way up. A person's own login may be in theirs.
        projectFiles: { '.qwen/settings.json': settings, ...(home && { '.qwen/.env': '' }) },
        settings: [onlyTheseTools(tools), 'Hooks and automatic memory off'],
      };
    },
    cannotEnforce: unconfinedCommands,
    listed,
    loading,
    stream: qwenStream,
    // Only there does it show that it is retrying a refused request.
    sessionFolder: (home, env) => `${homeOf(home, env)}/projects`,
  },
  history: qwenHistory,
};
