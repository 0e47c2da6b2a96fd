import type { Allowed } from '../../clients/client.js';
import type { Job } from '../../exec/job.js';
import type { Program } from '../../exec/process.js';
import { Sandbox } from '../../exec/sandbox.js';
import { CannotRunError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Plan } from '../../format/types.js';
import type { ClientProgram } from '../../harness/client-program.js';
import type { RunSetUp } from '../../harness/run-setup.js';
import type { SignIn } from '../../harness/sign-in.js';
import type { Subject } from '../../harness/subject.js';
import { allowedBy } from '../../harness/trials.js';

/** Decides which runs go into the sandbox. It is fetched, and tried with each client, before any run is paid for. */
export class Confinement {
  private sandbox: Sandbox | undefined;
  private readonly obstacles = new Map<string, string | undefined>();
  readonly warnings = new Set<string>();

  constructor(
    private readonly hidden: readonly string[],
    private readonly job: Job,
  ) {}

  /** Throws if the plan's permissions or checks cannot be held to here. */
  async decide(
    plan: Plan,
    subject: Subject,
    client: ClientProgram,
    signIn: SignIn,
  ): Promise<Pick<RunSetUp, 'sandbox' | 'confined'>> {
    const [allow, label] = [allowedBy(plan), clientLabel(client.name)];
    const { driver } = client;
    const refuse = (reason: string, remedy: string) =>
      new CannotRunError(
        `${label} cannot enforce the permissions of the plan "${plan.id}": ${reason}. Nothing was run. ${remedy}`,
      );
    const [alone, evenConfined] = [false, true].map((confined) => driver.cannotEnforce(allow, subject, confined));
    if (evenConfined) throw refuse(evenConfined, 'Choose another client.');
    const needsSandbox = allow.commands || driver.alwaysRunsCommands === true || alone !== undefined;
    const obstacle = needsSandbox
      ? (signInObstacle(signIn, client) ?? (await this.obstacleTo(client.program, ['--version'])))
      : undefined;
    const confined = needsSandbox && !obstacle;
    if (obstacle && alone) throw refuse(alone, obstacle);
    if (obstacle)
      this.warnings.add(
        `Warning: ${label} runs unconfined, so a skill's commands can ${dangersOf(allow)}. ${obstacle}`,
      );

    const checksByCommand = plan.tasks.some(({ checks }) =>
      checks?.some((each) => typeof each !== 'string' && each.kind === 'command'),
    );
    const checksObstacle = checksByCommand && !confined && (await this.obstacleTo(['/bin/sh'], ['-c', 'true']));
    if (checksObstacle)
      throw new CannotRunError(
        `The plan "${plan.id}" has a command as a check, which runs only in the sandbox. Nothing was run. ${checksObstacle}`,
      );
    return { sandbox: this.sandbox, confined };
  }

  private async obstacleTo(program: Program, args: string[]): Promise<string | undefined> {
    const key = program.join(' ');
    if (!this.obstacles.has(key)) {
      const reason = Sandbox.missing() ?? (await this.test(program, args));
      this.obstacles.set(key, reason && `The sandbox cannot start. ${reason}`);
    }
    return this.obstacles.get(key);
  }

  private async test(program: Program, args: string[]): Promise<string | undefined> {
    try {
      this.sandbox ??= await Sandbox.fetch(this.hidden, this.job);
    } catch (error) {
      if (this.job.signal.aborted || !(error instanceof CannotRunError)) throw error;
      return error.message;
    }
    return this.sandbox.test(program, args, this.job.signal);
  }
}

function signInObstacle(
  { otherSkills, hosts, endpoint }: SignIn,
  { label, driver }: ClientProgram,
): string | undefined {
  if (otherSkills)
    return 'Your own login is in your home, which the sandbox hides. Sign in with a key to have the run confined.';
  const host = endpoint && new URL(endpoint).hostname;
  if (host && driver.skipsProxyFor?.includes(host))
    return `${label} cannot reach ${host} from inside the sandbox. Serve the model on another address, such as 127.0.0.2.`;
  return hosts.length === 0
    ? "The sandbox does not know which host this model is on. Give its address in the client's endpoint variable."
    : undefined;
}

const dangersOf = ({ write, network }: Allowed) =>
  write && network
    ? 'do all that you can: read and change your files, use the network and see the key'
    : 'read your files';
