import { issueOf } from '../../src/action/event.js';
import { intake } from '../../src/app/intake/index.js';
import { connect } from '../../src/github/index.js';
import { aFolder, writeFiles } from './folders.js';
import { aRepository, gitIn } from './git.js';
import { NAME, OWNER, REPOSITORY, startProxy, tokenOf } from './github-proxy.js';
import { runAction } from './runner.js';

export { ERRORS } from './github-errors.js';
export { OWNER, REPOSITORY, tokenOf };

/**
 * A repository on a stand-in for GitHub, with these files on `main`, and what people do to it.
 * Its people are `maintainer`, `contributor` and `stranger`; its bots are `actions` and `app`.
 */
export async function aGitHub(files = {}, date = undefined) {
  const bare = aFolder();
  gitIn(aRepository({ 'README.md': '# Registry\n', ...files }, date).root, ['clone', '--bare', '--quiet', '.', bare]);
  const { url, data, call, requests, fail } = await startProxy(bare);
  const env = { GITHUB_API_URL: url, GITHUB_SERVER_URL: url, GITHUB_REPOSITORY: REPOSITORY };

  async function as(login, method, path, body = undefined) {
    const answer = await call(login, method, `/repos/${REPOSITORY}${path}`, body);
    if (answer.status >= 400) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
    return answer.data;
  }

  async function all(path, page = 1) {
    const items = await as(OWNER, 'GET', `${path}?state=all&direction=asc&per_page=100&page=${page}`);
    return items.length < 100 ? items : [...items, ...(await all(path, page + 1))];
  }

  /** A new clone of `main`, as actions/checkout leaves it. */
  function checkout() {
    const root = aFolder();
    gitIn(root, ['-c', 'core.autocrlf=false', 'clone', '--quiet', '--no-local', '--single-branch', bare, '.']);
    return root;
  }

  /** Pushes one commit for each set of files. A branch that is new, or `anew`, starts from `main`. */
  function push(login, branch, commits, { anew = false } = {}) {
    const [root, ref] = [checkout(), data.refOf(login, branch)];
    if (data.resolve(ref) && !anew) {
      gitIn(root, ['fetch', '--quiet', 'origin', ref]);
      gitIn(root, ['reset', '--quiet', '--hard', 'FETCH_HEAD']);
    }
    for (const changes of commits) {
      writeFiles(root, changes);
      gitIn(root, ['add', '--all']);
      gitIn(root, ['commit', '--message', 'Change files']);
    }
    gitIn(root, ['push', '--quiet', '--force', 'origin', `HEAD:${ref}`]);
  }

  const issue = (number) => as(OWNER, 'GET', `/issues/${number}`);
  const pull = (number) => as(OWNER, 'GET', `/pulls/${number}`);
  const connection = (login = 'actions') => ({
    token: tokenOf(login),
    repository: REPOSITORY,
    apiUrl: url,
    serverUrl: url,
    secondMs: 1,
  });

  return {
    url,
    bare,
    /** What the runner sets. */
    env,
    requests,
    writes: () => requests.filter((line) => !line.startsWith('GET ')),
    fail,
    as,
    checkout,
    push,
    issue,
    pull,
    pulls: () => all('/pulls'),
    comments: (number) => all(`/issues/${number}/comments`),
    /** Git, in the repository on the server. */
    git: (...args) => data.git(args),
    branches: () => data.git(['for-each-ref', '--format=%(refname:short)', 'refs/heads']).split('\n'),
    /** For calling the code in this process. Its waits are a thousand times shorter. */
    connection,
    connect: (login = 'actions') => connect(connection(login)),
    intake: (event, root = checkout()) => intake({ github: connect(connection()), root, ...issueOf(event) }),

    /** Starts the Action in a new checkout. */
    run: (command, { eventName, event }, { login = 'actions', workspace = checkout(), inputs = {} } = {}) =>
      runAction(workspace, { eventName, event, env, inputs: { command, token: tokenOf(login), ...inputs } }),

    /** These two return what the runner would be given: `{ eventName, event }`, with the issue's `number`. */
    async openIssue(body, { title = '[Run] A report', login = 'contributor' } = {}) {
      const opened = await as(login, 'POST', '/issues', { title, body });
      return { number: opened.number, eventName: 'issues', event: { action: 'opened', issue: opened } };
    },
    async editIssue(number, changes) {
      const before = await issue(number);
      const edited = await as(OWNER, 'PATCH', `/issues/${number}`, changes);
      const from = Object.fromEntries(Object.keys(changes).map((key) => [key, { from: before[key] }]));
      return { number, eventName: 'issues', event: { action: 'edited', issue: edited, changes: from } };
    },

    async comment(number, body, login = 'contributor') {
      const comment = await as(login, 'POST', `/issues/${number}/comments`, { body });
      return { number, eventName: 'issue_comment', event: { action: 'created', issue: { number }, comment } };
    },

    /** Opens a pull request, from a fork unless `login` is the maintainer, and returns its number. */
    async openPull(commits, { login = 'contributor', branch = 'add-report' } = {}) {
      if (login !== OWNER) await as(login, 'POST', '/forks');
      push(login, branch, commits);
      return (await as(login, 'POST', '/pulls', { title: 'Add a report', head: `${login}:${branch}`, base: 'main' }))
        .number;
    },
    /** The event for the end of a pull request's validate workflow. As for a real fork, it names no pull request. */
    async validated(number) {
      const { head } = await pull(number);
      const workflow_run = {
        event: 'pull_request',
        head_branch: head.ref,
        head_sha: head.sha,
        head_repository: { name: NAME, full_name: head.repo.full_name, owner: { login: head.repo.owner.login } },
        pull_requests: [],
      };
      return { number, eventName: 'workflow_run', event: { action: 'completed', workflow_run } };
    },
    /** A real squash merge, which closes what the pull request says that it closes. */
    async merge(number) {
      const { title, body } = await pull(number);
      const root = checkout();
      gitIn(root, ['fetch', '--quiet', 'origin', `refs/pull/${number}/head`]);
      gitIn(root, ['merge', '--squash', 'FETCH_HEAD']);
      gitIn(root, ['commit', '--message', title]);
      gitIn(root, ['push', '--quiet', 'origin', 'main']);
      await as(OWNER, 'PUT', `/pulls/${number}/merge`, { merge_method: 'squash' });
      for (const [, closed] of body?.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi) ?? []) {
        await as(
          OWNER,
          'PATCH',
          `/${(await all('/pulls')).some((each) => each.number === Number(closed)) ? 'pulls' : 'issues'}/${closed}`,
          { state: 'closed' },
        );
      }
    },
  };
}
