import { type Client, type LaunchRequest, unconfinedWriting } from '../client.js';
import { listedAsXml } from '../listing.js';
import { BY_PROVIDER, providerLogin, splitModel } from '../providers.js';
import { onlyTheseTools, toolsFor } from '../tools.js';
import { loading } from './loading.js';
import { piEvents, TOOLS } from './transcript.js';

/** The key stays out of the file, and belongs to this one provider. */
const apiKey = '$PI_MODEL_KEY';

function modelFor({ model, key, endpoint }: LaunchRequest): { args: string[]; providers: object } {
  if (!key) return { args: model ? ['--model', model] : [], providers: {} };
  const { provider, id } = endpoint ? { provider: 'endpoint', id: model ?? 'default' } : splitModel(model);
  const atEndpoint = endpoint && { baseUrl: endpoint, api: 'openai-completions', models: [{ id }] };
  // Given as one name, it could match another provider's model.
  return { args: ['--provider', provider, '--model', id], providers: { [provider]: { apiKey, ...atEndpoint } } };
}

export const pi: Client = {
  name: 'pi',
  label: 'Pi',
  spellings: ['Pi Coding Agent'],
  folders: ['.agents/skills', '.pi/skills'],
  driver: {
    command: 'pi',
    npm: { name: '@earendil-works/pi-coding-agent', testedVersion: '1.10.0', node: '22.19' },
    quiet: { PI_OFFLINE: '1', PI_TELEMETRY: '0' },
    ...BY_PROVIDER,
    login: (_, model) => providerLogin(model, ['PI_CODING_AGENT_DIR']),
    personalFolders: (home, env) => [
      `${env.PI_CODING_AGENT_DIR || `${home}/.pi/agent`}/skills`,
      `${home}/.agents/skills`,
    ],
    launch(request) {
      const tools = toolsFor(request, TOOLS);
      const { args, providers } = modelFor(request);
      return {
        args: [
          // Without --approve it skips the project's skills, and says nothing.
          ...['--print', '--mode', 'json', '--approve', '--no-session', '--no-extensions', '--no-mcp'],
          ...(tools.length > 0 ? ['--tools', tools.join()] : ['--no-tools']),
          ...args,
        ],
        env: { PI_MODEL_KEY: request.key },
        homeFiles: { '.pi/agent/models.json': JSON.stringify({ providers }) },
        settings: [onlyTheseTools(tools), 'Project approved', 'Extensions off'],
      };
    },
    cannotEnforce: unconfinedWriting,
    listed: listedAsXml,
    loading,
    stream: piEvents,
  },
};
