import { afterEach, describe, expect, test, vi } from 'vitest';
import { clientNamed } from '../../src/clients/index.js';
import { signInAsSelf, signInWithKey } from '../../src/harness/sign-in.js';
import { aFolder } from '../support/folders.js';
import { skillFile } from './support.js';

function withVariables(variables, home = aFolder()) {
  for (const name of Object.keys(process.env).filter((each) => !/^(?:PATH|VITEST|TMP|TEMP|SystemRoot)/i.test(each)))
    vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ HOME: home, USERPROFILE: home, ...variables })) vi.stubEnv(name, value);
}
afterEach(() => vi.unstubAllEnvs());

describe.each(['opencode', 'kilo', 'pi'])('a key in %s', (name) => {
  const signIn = (model, variable = undefined) => signInWithKey(clientNamed(name), variable, model);

  test('goes only to its own vendor', () => {
    withVariables({ OPENAI_API_KEY: 'first' });
    expect(() => signIn('deepseek/deepseek-chat')).toThrow('DEEPSEEK_API_KEY is not set');
    expect(() => signIn('unheard-of/model')).toThrow('not known whose key');
    expect(signIn('openai/gpt-5')).toMatchObject({ key: 'first', hosts: ['api.openai.com'] });
  });

  test('or where the tester says', () => {
    withVariables({ MY_KEY: 'second' });
    expect(signIn('deepseek/deepseek-chat', 'MY_KEY')).toMatchObject({ key: 'second', hosts: ['api.deepseek.com'] });
  });
});

describe("one's own login", () => {
  test.each([
    ['claude-code', { CLAUDE_CODE_USE_BEDROCK: '1', AWS_PROFILE: 'work', AWS_SESSION_TOKEN: 'some words' }],
    ['claude-code', { CLAUDE_CODE_USE_VERTEX: '1', ANTHROPIC_VERTEX_PROJECT_ID: 'work', CLOUD_ML_REGION: 'global' }],
    ['gemini-cli', { GOOGLE_CLOUD_PROJECT: 'work' }],
    ['codex', { HTTPS_PROXY: 'http://proxy.example:3128', NODE_EXTRA_CA_CERTS: 'work.pem' }],
  ])('in %s keeps %j, and no other key', (name, needed) => {
    withVariables({ ...needed, NPM_TOKEN: 'unrelated' });
    const { env } = signInAsSelf(clientNamed(name), 'release-notes');
    expect(env).toMatchObject(needed);
    expect(Object.values(env)).not.toContain('unrelated');
  });

  test.each(['.opencode/skill', '.opencode/skills', '.config/opencode/skill', '.config/opencode/skills'])(
    'in OpenCode is refused beside a copy of the skill in ~/%s',
    (folder) => {
      withVariables({}, aFolder({ [`${folder}/notes/SKILL.md`]: skillFile() }));
      expect(() => signInAsSelf(clientNamed('opencode'), 'release-notes')).toThrow('would also load your copy');
    },
  );
});
