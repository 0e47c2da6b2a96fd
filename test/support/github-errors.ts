import { refuse } from './github-git.js';

const invalid = (error) => refuse(422, 'Validation Failed', { errors: [error] });

/** GitHub's errors, in its own words. */
export const ERRORS = {
  badGateway: refuse(502, 'Server Error'),
  badCredentials: refuse(401, 'Bad credentials'),
  notFound: refuse(404, 'Not Found'),
  readOnly: {
    ...refuse(403, 'Resource not accessible by integration'),
    headers: { 'x-accepted-github-permissions': 'contents=write' },
  },
  pullRequestsOff: refuse(403, 'GitHub Actions is not permitted to create or approve pull requests.'),
  secondaryLimit: (status, seconds) => ({
    ...refuse(status, 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.'),
    headers: seconds ? { 'retry-after': String(seconds) } : {},
  }),
  primaryLimit: (status, seconds) => ({
    ...refuse(status, 'API rate limit exceeded for installation ID 1.'),
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  }),
  pullExists: (head) =>
    invalid({ resource: 'PullRequest', code: 'custom', message: `A pull request already exists for ${head}.` }),
  noCommits: (base, head) =>
    invalid({ resource: 'PullRequest', code: 'custom', message: `No commits between ${base} and ${head}` }),
  bodyTooLong: invalid({
    resource: 'IssueComment',
    code: 'unprocessable',
    field: 'data',
    message: 'Body is too long (maximum is 65536 characters)',
  }),
};
