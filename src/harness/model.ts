import { NOTHING_ALLOWED } from '../clients/client.js';
import { excerpt } from '../clients/transcript/excerpt.js';
import type { Job } from '../exec/job.js';
import { inWorkspace } from '../exec/workspace.js';
import { type ClientProgram, startClient } from './client-program.js';
import { waitOutRateLimit } from './rate-limit.js';
import { type SignIn, withoutSecrets } from './sign-in.js';
import { readRun } from './transcript.js';

const REPLY_SECONDS = 300;

export type Reply = { text: string; model: string } | { block: string };

/** A client's model, asked through the client's own command line with its tools off, so a subscription is enough. */
export class Model {
  tokens = 0;

  constructor(
    private readonly client: ClientProgram,
    readonly signIn: SignIn,
    private readonly model: string | undefined,
    private readonly job: Job,
  ) {}

  async ask(request: string): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      const reply = await this.askOnce(request);
      if (!('block' in reply) || !(await waitOutRateLimit(reply.block, attempt, this.job))) return reply;
    }
  }

  private askOnce(input: string): Promise<Reply> {
    const { client, signIn, model, job } = this;
    return inWorkspace(async (workspace) => {
      const home = signIn.otherSkills ? undefined : workspace.home;
      const launch = client.driver.launch({ allow: NOTHING_ALLOWED, toolsOff: true, model, ...signIn, home });
      const options = {
        cwd: workspace.newProject(),
        env: signIn.env,
        input,
        seconds: REPLY_SECONDS,
        signal: job.signal,
      };
      const finished = await startClient(client, launch, workspace, options);
      job.signal.throwIfAborted();
      const clean = (text: string) => workspace.withoutPaths(withoutSecrets(text, signIn));
      const { turn } = readRun({
        client,
        finished,
        env: { ...workspace.env, ...signIn.env },
        clean,
        seconds: REPLY_SECONDS,
      });
      this.tokens += turn.tokens ?? 0;
      const error = turn.ending?.how === 'blocked' ? turn.ending.error : turn.error;
      if (error) return { block: excerpt(error.message) };
      // Half a reply is no reply.
      return { text: turn.ending?.how === 'finished' ? turn.answer : '', model: turn.model ?? model ?? client.name };
    });
  }
}
