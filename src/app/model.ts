import type { Job } from '../exec/job.js';
import { CannotRunError } from '../format/errors.js';
import { locateClient } from '../harness/client-program.js';
import { Model } from '../harness/model.js';
import { signInAsSelf, signInWithKey } from '../harness/sign-in.js';
import type { JudgeOptions } from './run/options.js';
import { drivenClient, keyVariableFor, type Use } from './run/sign-ins.js';

/**
 * The model that `--judge-client` and `--judge-model` name. It signs in with a key if there is one, and else with the
 * user's own login. `tested` is what a plain `--key-env` is meant for.
 */
export async function openModel(options: JudgeOptions, job: Job, tested?: Use): Promise<Model | undefined> {
  const { judgeClient, judgeModel, ownLogin } = options;
  if (judgeClient === undefined && judgeModel !== undefined)
    throw new CannotRunError('--judge-model needs a client to ask it through. Add --judge-client NAME.');
  if (judgeClient === undefined) return undefined;
  const { client, version } = drivenClient(judgeClient);
  const variable = keyVariableFor({ client, model: judgeModel }, options, tested);
  const hasKey = () => {
    const hasEndpoint = Boolean(process.env[client.driver.endpointVariable]);
    return hasEndpoint || client.driver.keyVariables(hasEndpoint, judgeModel).some((name) => process.env[name]?.trim());
  };
  const signIn =
    !ownLogin && (variable || hasKey())
      ? signInWithKey(client, variable, judgeModel)
      : signInAsSelf(client, '', judgeModel);
  return new Model(await locateClient(client, version, job), signIn, judgeModel, job);
}
