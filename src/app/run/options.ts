export interface SignInOptions {
  /** The variable that holds the key, as `VARIABLE` or `CLIENT=VARIABLE`. Default: each client's usual one. */
  keyEnv?: string | readonly string[] | undefined;
  /** Sign in as the user does, with their own settings and skills. */
  ownLogin?: boolean | undefined;
}

export interface JudgeOptions extends SignInOptions {
  /** The client whose model judges the checks that are sentences. */
  judgeClient?: string | undefined;
  judgeModel?: string | undefined;
}

/** What `run`, `compare` and `tune` share. */
export interface TrialOptions extends JudgeOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** Each is `NAME` from the PATH, or `NAME@VERSION` or `NAME@latest` from npm. */
  clients: readonly string[];
  /** Each is `MODEL` for every client, or `CLIENT=MODEL`. Default: each client's own. */
  models?: readonly string[] | undefined;
  /** Grants what a plan asks for: `write`, `network`, `commands`. */
  allow?: readonly string[] | undefined;
  /** The skill's folder. Default: in this repository, or fetched from its source. */
  skillDir?: string | undefined;
  /** The time limit of each run, in seconds. Default: 600. */
  timeout?: number | undefined;
  /** How many runs at once. Default: one for every six runs, and at most four. */
  jobs?: number | undefined;
  /** No more runs than this are started. */
  maxRuns?: number | undefined;
  /** No run is started once this many tokens are spent, the judge's included. */
  maxTokens?: number | undefined;
  /** Run the trials that the journal holds again. */
  fresh?: boolean | undefined;
  /** Start without asking the person. It grants no permission. */
  yes?: boolean | undefined;
}

export interface RunOptions extends TrialOptions {
  /** Each is a plan's id or file. */
  plans: readonly string[];
  /** Add repeats until each verdict is decided, or a limit is reached. */
  untilDecided?: boolean | undefined;
  /** What every verdict has to be. */
  require?: 'pass' | 'no-fail' | undefined;
  /** Only fetch the clients, the installer, the sandbox and the skills, so that a run needs only the model. */
  fetchOnly?: boolean | undefined;
}
