/** What the process that hosts the sandbox is told. It travels in a variable that the confined program does not get. */
export interface SandboxRequest {
  /** The address of the library's entry. */
  library: string;
  command: string;
  cwd: string;
  env: Record<string, string | undefined>;
  filesystem: { denyRead: string[]; allowRead: string[]; allowWrite: string[]; denyWrite: string[] };
  /** Whether hosts other than `hosts` may be reached. */
  network: boolean;
  hosts: string[];
  /** Put in for its stand-in, in the headers of requests to `hosts`. */
  key?: { value: string; standIn: string } | undefined;
}

/** The exit code for a sandbox that did not start, as in `docker run` and `env`. */
export const SANDBOX_FAILED = 125;

/**
 * Runs one command in @anthropic-ai/sandbox-runtime. Its text is the script of a process of its own, so it can use
 * nothing else from this file. The library's command line would not do: it cannot allow every host, and it puts a key
 * into request bodies too, so a command that printed the stand-in would hand the key to the model.
 */
export async function sandboxMain(): Promise<void> {
  const request: SandboxRequest = JSON.parse(process.env.SKILL_COMPAT_SANDBOX ?? '');
  const { key, hosts, network, filesystem, cwd, env } = request;
  delete process.env.SKILL_COMPAT_SANDBOX;
  const filterRequest = async ({ url, headers }: Request) => {
    const { host, hostname } = new URL(url);
    const isModel = hosts.some((each) => (each.startsWith('*.') ? hostname.endsWith(each.slice(1)) : each === host));
    if (!key || !isModel) return { action: 'allow' };
    const signed = [...headers].filter(([, value]) => value.includes(key.standIn));
    return {
      action: 'allow',
      setHeaders: signed.map(([name, value]) => [name, value.replace(key.standIn, () => key.value)]),
    };
  };
  try {
    const { spawn } = await import('node:child_process');
    const { SandboxManager } = await import(request.library);
    const signing = key && { filterRequest, tlsTerminate: {}, allowPlaintextHeaderSet: true };
    const rules = { network: { allowedDomains: hosts, deniedDomains: [], ...signing }, filesystem };
    await SandboxManager.initialize(rules, async () => network);
    const wrapped = await SandboxManager.wrapWithSandbox(request.command);
    spawn(wrapped, { cwd, env, shell: true, stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
  } catch (error) {
    console.error(`Error: the sandbox did not start. ${(error as Error).message}`);
    process.exit(125);
  }
}
