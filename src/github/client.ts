import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { Credential } from '../registry/fetch.js';
import { type FailedRequest, GitHubError, unless } from './errors.js';

export interface Repo {
  owner: string;
  repo: string;
}

export interface Connection {
  token: string;
  /** `owner/repo`. */
  repository: string;
  /** Default: GITHUB_API_URL and GITHUB_SERVER_URL, which a runner sets, or else github.com. */
  apiUrl?: string | undefined;
  serverUrl?: string | undefined;
  /** Hears of each wait for a rate limit. */
  onWait?(message: string): void;
  /** A rate limit that lasts longer than this is an error. Default: just over the hour that one can last. */
  longestWaitSeconds?: number;
  /** Milliseconds in each second of waiting. With less than 1000, writes are not spaced out as GitHub asks. */
  secondMs?: number;
}

export interface GitHub {
  api: Octokit;
  repo: Repo;
  /** The repository's web address. */
  url: string;
  /** For git. */
  credential: Credential;
  /** The token's user. A workflow's token and an App's have none. */
  login(): Promise<string | undefined>;
  pause(seconds: number): Promise<void>;
}

export const MOST_RETRIES = 3;

/** Inside out: a rate limit is waited for before the retry plugin can see it. */
const Client = Octokit.plugin(recogniseRateLimits, throttling, retry);

export function connect(connection: Connection): GitHub {
  const { token, repository, onWait, longestWaitSeconds = 3700, secondMs = 1000 } = connection;
  const { GITHUB_API_URL, GITHUB_SERVER_URL } = process.env;
  const [owner = '', repo = ''] = repository.split('/');
  const serverUrl = (connection.serverUrl || GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  const pause = (seconds: number) => sleep(seconds * secondMs);
  const onLimit = async (seconds: number, _request: unknown, _api: unknown, retries: number) => {
    if (retries >= MOST_RETRIES || seconds * (retries + 1) > longestWaitSeconds) return false;
    onWait?.(`GitHub's rate limit was reached. Waiting ${seconds * (retries + 1)} s.`);
    // The plugin waits the same time on each attempt, and GitHub asks for a growing one.
    await pause(seconds * retries);
    return true;
  };
  const unpaced = { key: () => ({ schedule: async () => {} }) } as never;
  const silent = () => {};

  const api = new Client({
    auth: token,
    baseUrl: (connection.apiUrl || GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, ''),
    userAgent: 'skill-compat',
    log: { debug: silent, info: silent, warn: silent, error: silent },
    retry: {
      retries: MOST_RETRIES,
      retryAfterBaseValue: secondMs,
      doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451],
    },
    throttle: {
      onRateLimit: onLimit,
      onSecondaryRateLimit: onLimit,
      retryAfterBaseValue: secondMs,
      ...(secondMs < 1000 && { write: unpaced, notifications: unpaced }),
    },
  });
  api.hook.error('request', (error, options) => {
    const { method, url } = api.request.endpoint(options);
    throw new GitHubError(`${method} ${new URL(url).pathname}`, error);
  });

  let user: Promise<string | undefined> | undefined;
  return {
    api,
    repo: { owner, repo },
    url: `${serverUrl}/${repository}`,
    credential: { token, serverUrl },
    login() {
      user ??= unless([403, 404], api.users.getAuthenticated()).then((answer) => answer?.data.login);
      return user;
    },
    pause,
  };
}

/** The throttling plugin knows a secondary limit only by its wording. GitHub defines one by status and headers. */
function recogniseRateLimits(api: Pick<Octokit, 'hook'>): void {
  api.hook.error('request', (error) => {
    const { status, message, response } = error as FailedRequest;
    const toldToWait = (status === 403 || status === 429) && response?.headers['retry-after'] !== undefined;
    const unexplained = status === 429 && response?.headers['x-ratelimit-remaining'] !== '0';
    if ((toldToWait || unexplained) && !/secondary rate/i.test(message))
      error.message = `Secondary rate limit: ${message}`;
    throw error;
  });
}
