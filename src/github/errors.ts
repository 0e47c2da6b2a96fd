import { CannotRunError } from '../format/errors.js';

/** What Octokit throws. A failed connection has the status 500 and no response. */
export interface FailedRequest {
  status?: number;
  message: string;
  response?: { headers: Record<string, string | number | undefined> };
}

/** A call that GitHub refused or never answered, after every retry. */
export class GitHubError extends CannotRunError {
  readonly status: number;
  /** GitHub's own words. */
  readonly reason: string;

  constructor(call: string, failed: FailedRequest) {
    const reason = failed.message.replace(/ - https:\/\/docs\.github\.com\S*$/, '').slice(0, 500);
    const answer = failed.response ? `GitHub answered ${failed.status} to` : 'GitHub could not be reached for';
    super(`${answer} ${call} (${reason}). ${remedyFor(failed)}`);
    this.status = failed.status ?? 500;
    this.reason = reason;
  }
}

function remedyFor({ status = 500, message, response }: FailedRequest): string {
  if (status === 429 || /rate limit/i.test(message)) return 'Wait for the rate limit to end, and run this again.';
  if (status >= 500) return 'Run this again later. It carries on from where it stopped.';
  if (status === 401) return 'The token is wrong or has expired. Give a new one.';
  if (status === 403) {
    const needed = response?.headers['x-accepted-github-permissions'] ?? 'write access';
    return `The token needs ${needed}. In a workflow, grant that under \`permissions:\`.`;
  }
  if (status === 404) return "Check the repository's name, and that the token may use it.";
  return /repository is empty/i.test(message) ? 'Push a first commit to it.' : 'Fix that, and run this again.';
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && statuses.includes(error.status);
}

/** The answer, or nothing if GitHub refuses with one of these statuses. */
export async function unless<Answer>(statuses: number[], call: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await call;
  } catch (error) {
    if (hasStatus(error, ...statuses)) return undefined;
    throw error;
  }
}
