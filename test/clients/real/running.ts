import { onTestFinished } from 'vitest';
import { startScriptedModel } from '../../../scripts/clients/scripted-model.mjs';
import { clientNamed } from '../../../src/clients/index.js';
import { startCli } from '../../harness/support.js';
import { aFolder } from '../../support/folders.js';
import { envOf, pinned } from './support.js';

export const KEY = ['not', 'a', 'real', 'key'].join('-');

/** An address of this machine that the client can reach from inside the sandbox. */
export const hostFor = (client) => (clientNamed(client).driver.skipsProxyFor ? '127.0.0.2' : '127.0.0.1');

export async function aModel(script, host = undefined) {
  const model = await startScriptedModel(script, host);
  onTestFinished(model.close);
  return model;
}

/** Starts a command that sends tasks, as a user whose key is for the model at `url`. */
export function startWith(client, url, root, args, { home = aFolder(), env = {} } = {}) {
  const { driver } = clientNamed(client);
  const variables = { TEST_KEY: KEY, [driver.endpointVariable]: url + driver.endpointPath, ...env };
  const model = driver.probeModel ? ['--model', driver.probeModel] : [];
  const flags = ['--client', pinned(client), '--key-env', 'TEST_KEY', ...model];
  return startCli(root, [...args, ...flags], envOf(home, variables));
}

export function judgeFlags(client) {
  const { probeModel } = clientNamed(client).driver;
  return ['--judge-client', pinned(client), ...(probeModel ? ['--judge-model', probeModel] : [])];
}
