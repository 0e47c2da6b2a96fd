import { InputError } from '../format/errors.js';
import type { Login } from './client.js';

/** For the clients that have no vendor of their own: a key belongs to the provider that a model's name starts with. */
const PROVIDERS: Record<string, { key: string; host: string }> = {
  anthropic: { key: 'ANTHROPIC_API_KEY', host: 'api.anthropic.com' },
  deepseek: { key: 'DEEPSEEK_API_KEY', host: 'api.deepseek.com' },
  google: { key: 'GEMINI_API_KEY', host: 'generativelanguage.googleapis.com' },
  groq: { key: 'GROQ_API_KEY', host: 'api.groq.com' },
  kilo: { key: 'KILO_API_KEY', host: 'api.kilo.ai' },
  mistral: { key: 'MISTRAL_API_KEY', host: 'api.mistral.ai' },
  moonshotai: { key: 'MOONSHOT_API_KEY', host: 'api.moonshot.ai' },
  openai: { key: 'OPENAI_API_KEY', host: 'api.openai.com' },
  opencode: { key: 'OPENCODE_API_KEY', host: 'opencode.ai' },
  openrouter: { key: 'OPENROUTER_API_KEY', host: 'openrouter.ai' },
  xai: { key: 'XAI_API_KEY', host: 'api.x.ai' },
};

export function splitModel(model = ''): { provider: string; id: string } {
  const [, provider, id] = /^([\w.-]+)\/(.+)/.exec(model) ?? [];
  if (provider && id) return { provider, id };
  throw new InputError(
    'This client works with many providers, and needs to know whose key it is. Add --model PROVIDER/MODEL.',
  );
}

const providerOf = (model = '') => Object.entries(PROVIDERS).find(([name]) => model.startsWith(`${name}/`))?.[1];

export const BEDROCK_SETTINGS = [
  'AWS_PROFILE',
  'AWS_REGION',
  'AWS_DEFAULT_REGION',
  'AWS_CONFIG_FILE',
  'AWS_SHARED_CREDENTIALS_FILE',
  'AWS_CA_BUNDLE',
  'AWS_ROLE_ARN',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
];
export const BEDROCK_KEYS = [
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
];
export const VERTEX_SETTINGS = [
  'GOOGLE_CLOUD_PROJECT',
  'GOOGLE_CLOUD_PROJECT_ID',
  'GOOGLE_CLOUD_LOCATION',
  'GOOGLE_CLOUD_QUOTA_PROJECT',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GCLOUD_PROJECT',
  'CLOUDSDK_CONFIG',
];

/** How such a client signs in. At an endpoint it speaks OpenAI's API. */
export const BY_PROVIDER = {
  endpointVariable: 'OPENAI_BASE_URL',
  endpointPath: '/v1',
  keyVariables: (hasEndpoint: boolean, model?: string) =>
    hasEndpoint ? ['OPENAI_API_KEY'] : [providerOf(model)?.key ?? []].flat(),
  hosts: (model?: string) => [providerOf(model)?.host ?? []].flat(),
};

/** What the person's own login to a cloud provider takes, beside the client's `own` variables. */
export function providerLogin(model = '', own: string[] = []): Login {
  const [isBedrock, isVertex] = [model.startsWith('amazon-bedrock/'), model.startsWith('google-vertex')];
  return {
    variables: [...own, ...BEDROCK_SETTINGS, ...VERTEX_SETTINGS, 'VERTEX_LOCATION', ...(isBedrock ? BEDROCK_KEYS : [])],
    hosts: [
      ...(isBedrock ? ['*.amazonaws.com'] : []),
      ...(isVertex ? ['*.googleapis.com'] : []),
      ...(model.startsWith('openai/') ? ['chatgpt.com', 'auth.openai.com'] : []),
    ],
  };
}
