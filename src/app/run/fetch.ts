import type { Job } from '../../exec/job.js';
import { SANDBOX_PACKAGE, Sandbox } from '../../exec/sandbox.js';
import { locateClient } from '../../harness/client-program.js';
import { Installer } from '../../harness/installer.js';
import type { RunOptions } from './options.js';
import { drivenClient } from './sign-ins.js';

/** Fetches the programs that a run needs, and starts none. Gives their names and versions. */
export async function fetchPrograms({ clients, judgeClient }: RunOptions, job: Job): Promise<string[]> {
  const fetched = [(await Installer.fetch(job)).name];
  for (const { client, version } of [...clients, judgeClient ?? []].flat().map(drivenClient)) {
    const located = await locateClient(client, version, job);
    if (located.version) fetched.push(`${client.name}@${located.version}`);
  }
  await Sandbox.fetch([], job);
  const missing = Sandbox.missing();
  if (missing) job.progress(`The sandbox cannot start yet. ${missing}`);
  return [...new Set(fetched), `${SANDBOX_PACKAGE.name}@${SANDBOX_PACKAGE.version}`];
}
