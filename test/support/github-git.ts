import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const refuse = (status, message, more = {}) => ({
  status,
  data: { message, documentation_url: 'https://docs.github.com/rest', ...more },
});

const IDENTITY = ['-c', 'user.name=GitHub', '-c', 'user.email=noreply@example.com', '-c', 'commit.gpgsign=false'];

/**
 * GitHub's git data calls, answered from a real bare repository, so that what the bot commits can be cloned, merged
 * and validated. As on GitHub, forks share its objects.
 */
export function gitData(bare, owner) {
  const index = join(bare, 'scratch-index');
  const options = { cwd: bare, env: { ...process.env, GIT_INDEX_FILE: index }, encoding: 'utf8', stdio: 'pipe' };
  const git = (args, input = '') => execFileSync('git', [...IDENTITY, ...args], { ...options, input }).trimEnd();
  const ask = (...args) => spawnSync('git', args, options);
  const resolve = (name) => ask('rev-parse', '--verify', '--quiet', name).stdout.trim() || undefined;
  const refOf = (login, branch) => (login === owner ? `refs/heads/${branch}` : `refs/forks/${login}/${branch}`);
  const refAnswer = (status, branch, sha) => ({ status, data: { ref: `refs/heads/${branch}`, object: { sha } } });

  const routes = {
    'GET git/ref/heads/(.+)': (login, branch) => {
      const sha = resolve(refOf(login, branch));
      return sha ? refAnswer(200, branch, sha) : refuse(404, 'Not Found');
    },
    'POST git/refs()': (login, _, { ref, sha }) => {
      const branch = ref.replace('refs/heads/', '');
      if (resolve(refOf(login, branch))) return refuse(422, 'Reference already exists');
      // No test token has the `workflow` scope, which a fork asks for if the branch brings it other workflows.
      if (login !== owner && git(['diff', '--name-only', refOf(login, 'main'), sha, '--', '.github/workflows']))
        return refuse(404, 'Not Found');
      git(['update-ref', refOf(login, branch), sha]);
      return refAnswer(201, branch, sha);
    },
    'PATCH git/refs/heads/(.+)': (login, branch, { sha, force }) => {
      const ref = refOf(login, branch);
      if (!resolve(ref)) return refuse(422, 'Reference does not exist');
      if (!force && ask('merge-base', '--is-ancestor', ref, sha).status !== 0)
        return refuse(422, 'Update is not a fast forward');
      git(['update-ref', ref, sha]);
      return refAnswer(200, branch, sha);
    },
    'GET git/commits/(.+)': (_, sha) => {
      const [tree, message] = git(['show', '--no-patch', '--format=%T%x00%B', sha]).split('\0');
      return { status: 200, data: { sha, message, tree: { sha: tree } } };
    },
    'POST git/commits()': (_login, _, { message, tree, parents }) => {
      const sha = git(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], message);
      return { status: 201, data: { sha } };
    },
    'GET git/trees/(.+)': (_, sha) => {
      const rows = git(['ls-tree', '-r', '-t', '-z', sha]).matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g);
      const tree = [...rows].map(([, mode, type, hash, path]) => ({ mode, type, sha: hash, path }));
      return { status: 200, data: { sha, tree, truncated: false } };
    },
    'POST git/trees()': (_login, _, { base_tree, tree }) => {
      rmSync(index, { force: true });
      if (base_tree) git(['read-tree', base_tree]);
      const rows = tree.map(
        ({ mode, path, content }) => `${mode} ${git(['hash-object', '-w', '--stdin'], content)}\t${path}\0`,
      );
      git(['update-index', '-z', '--index-info'], rows.join(''));
      return { status: 201, data: { sha: git(['write-tree']) } };
    },
    'GET compare/(.+)': (_, range) => {
      const [base, login, branch] = range.split(/\.\.\.|:/);
      return { status: 200, data: { merge_base_commit: { sha: git(['merge-base', base, refOf(login, branch)]) } } };
    },
    'GET contents/(.+)': (_, path) => {
      const sha = resolve(`main:${path}`);
      return sha ? { status: 200, data: { type: 'file', path, sha } } : refuse(404, 'Not Found');
    },
  };

  return {
    git,
    resolve,
    refOf,
    /** The answer to a call under /repos/<login>/<repo>/, if it is one of these. */
    answer(method, login, path, body) {
      for (const [route, handle] of Object.entries(routes)) {
        const match = new RegExp(`^${route}$`).exec(`${method} ${path}`);
        if (match) return handle(login, match[1], body);
      }
    },
    /** Git's own HTTP protocol, for fetching. */
    serveFetch(method, bytes, encoding) {
      const input = encoding === 'gzip' ? gunzipSync(bytes) : bytes;
      const advertise = method === 'GET' ? ['--advertise-refs'] : [];
      const output = execFileSync('git', ['upload-pack', '--stateless-rpc', ...advertise, bare], { input });
      return {
        status: 200,
        headers: { 'content-type': `application/x-git-upload-pack-${method === 'GET' ? 'advertisement' : 'result'}` },
        data: Buffer.concat([Buffer.from(method === 'GET' ? '001e# service=git-upload-pack\n0000' : ''), output]),
      };
    },
  };
}
