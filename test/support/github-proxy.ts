import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { createEmulator } from 'emulate';
import { onTestFinished } from 'vitest';
import { ERRORS } from './github-errors.js';
import { gitData, refuse } from './github-git.js';

export const OWNER = 'maintainer';
export const NAME = 'registry';
export const REPOSITORY = `${OWNER}/${NAME}`;

/** The emulator has no bots, so each is a user there and gets its real name on the way out. */
const BOTS = { actions: 'github-actions[bot]', app: 'registry-app[bot]' };
const LOGINS = [OWNER, 'contributor', 'stranger', ...Object.keys(BOTS)];
const WRITERS = [OWNER, ...Object.keys(BOTS)];

/** The token of `maintainer`, `contributor`, `stranger`, `actions` (a workflow's own) or `app`. */
export const tokenOf = (login) => `test-credential-of-${login}`;

/** The emulator by itself. It returns its address. */
export async function startEmulator() {
  const seed = {
    tokens: Object.fromEntries(LOGINS.map((login) => [tokenOf(login), { login, scopes: ['repo'] }])),
    github: { users: LOGINS.map((login) => ({ login })), repos: [{ owner: OWNER, name: NAME, auto_init: true }] },
  };
  const emulator = await createEmulator({ service: 'github', hostname: '127.0.0.1', port: 0, seed });
  onTestFinished(() => emulator.close());
  return `http://127.0.0.1:${new URL(emulator.url).port}`;
}

/**
 * `emulate` behind a proxy. The emulator keeps issues, comments, labels and pull requests. The proxy adds real git,
 * bots, permissions, the refusals that the emulator lacks, and whatever faults a test asks for.
 */
export async function startProxy(bare) {
  const data = gitData(bare, OWNER);
  const requests = [];
  const faults = [];
  const server = createServer((request, response) => {
    serve(request).then(
      ({ status, headers, data: answer }) => {
        response.writeHead(status, { 'content-type': 'application/json', ...headers });
        response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
      },
      (error) => response.writeHead(400).end(`The test proxy failed: ${error.stack}`),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const emulator = await startEmulator();

  async function emulate(login, method, path, body = undefined) {
    const headers = { authorization: `token ${tokenOf(login)}`, 'content-type': 'application/json' };
    const response = await fetch(emulator + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    const link = response.headers.get('link')?.replace(/<http:\/\/[^/]+/g, `<${url}`);
    return {
      status: response.status,
      headers: link ? { link } : {},
      data: text ? JSON.parse(text, asGitHub) : undefined,
    };
  }

  function asGitHub(_key, value) {
    if (value?.login in BOTS) return { ...value, login: BOTS[value.login], type: 'Bot' };
    if (!value?.head?.repo || value.state !== 'open') return value;
    // The emulator's head goes stale after a push, and it has no refs/pull.
    const sha = data.resolve(data.refOf(value.head.repo.owner.login, value.head.ref));
    data.git(['update-ref', `refs/pull/${value.number}/head`, sha]);
    return { ...value, head: { ...value.head, sha } };
  }

  async function createPull(login, path, body) {
    const [from, branch] = body.head.includes(':') ? body.head.split(':') : [OWNER, body.head];
    const open = await emulate(OWNER, 'GET', `${path}?head=${from}:${branch}`);
    if (open.data.length > 0) return ERRORS.pullExists(`${from}:${branch}`);
    if (data.git(['rev-list', `${body.base}..${data.refOf(from, branch)}`]) === '')
      return ERRORS.noCommits(body.base, branch);
    return emulate(login, 'POST', path, body);
  }

  /** One call, as GitHub would answer it on a good day. */
  async function call(login, method, path, body = undefined) {
    const pathname = decodeURIComponent(path.split('?')[0]);
    const [, owner, rest = ''] = /^\/repos\/([^/]+)\/[^/]+(?:\/(.*))?$/.exec(pathname) ?? [];
    const canPush = owner === OWNER ? WRITERS.includes(login) : owner === login;
    if (pathname === '/user' && login in BOTS) return ERRORS.readOnly;
    if (method !== 'GET' && rest.startsWith('git/') && !canPush) return ERRORS.notFound;
    if (body?.body?.length > 65_536 && /comments|pulls/.test(rest)) return ERRORS.bodyTooLong;
    if (body?.title?.length > 256) return refuse(422, 'Validation Failed');
    if (method === 'POST' && rest === 'pulls') return createPull(login, path, body);
    if (method === 'POST' && rest === 'forks') {
      await emulate(login, method, path, {});
      if (!data.resolve(data.refOf(login, 'main'))) data.git(['update-ref', data.refOf(login, 'main'), 'main']);
      return { ...(await emulate(login, 'GET', `/repos/${login}/${NAME}`)), status: 202 };
    }
    // An oversize update of an issue answers 200 and changes nothing.
    if (method === 'PATCH' && Buffer.byteLength(body.body ?? '') > 262_144) return emulate(login, 'GET', path);
    const answer = (owner && data.answer(method, owner, rest, body)) || (await emulate(login, method, path, body));
    // On GitHub every pull request is an issue too.
    if (method === 'GET' && answer.status === 404 && /^issues\/\d+$/.test(rest)) {
      const pull = await emulate(login, method, path.replace('/issues/', '/pulls/'));
      return { ...pull, data: { ...pull.data, pull_request: {} } };
    }
    if (owner && rest === '' && answer.status === 200) answer.data.permissions = { pull: true, push: canPush };
    return answer;
  }

  async function serve(request) {
    const { method, headers } = request;
    const bytes = await buffer(request);
    const [scheme, credential = ''] = headers.authorization?.split(' ') ?? [];
    const token = /^basic$/i.test(scheme) ? atob(credential).split(':')[1] : credential;
    const login = LOGINS.find((each) => tokenOf(each) === token);
    if (!login) return ERRORS.badCredentials;
    if (request.url.startsWith(`/${REPOSITORY}.git/`))
      return data.serveFetch(method, bytes, headers['content-encoding']);

    const line = `${method} ${decodeURIComponent(request.url).replace(`/repos/${REPOSITORY}`, '')}`;
    requests.push(line);
    const fault = faults.find((each) => each.times > 0 && each.match.test(line) && each.skip-- <= 0);
    if (fault) fault.times--;
    if (fault && !fault.carriedOut) return fault.answer;
    const answer = await call(login, method, request.url, bytes.length > 0 ? JSON.parse(bytes) : undefined);
    return fault ? fault.answer : answer;
  }

  for (const username of Object.keys(BOTS)) {
    await emulate(OWNER, 'PUT', `/repos/${REPOSITORY}/collaborators/${username}`, { permission: 'push' });
  }

  return {
    url,
    data,
    call,
    /** Each call that came over HTTP, such as `POST /pulls`. */
    requests,
    /**
     * Gives `answer` to the calls that match, after letting `skip` of them through. With `carriedOut`, the call takes
     * effect all the same. It returns a function that ends the fault.
     */
    fail(match, answer, { times = Number.POSITIVE_INFINITY, skip = 0, carriedOut = false } = {}) {
      const fault = { match, answer, times, skip, carriedOut };
      faults.push(fault);
      return () => {
        fault.times = 0;
      };
    },
  };
}
