import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { STEPS } from '../../../scripts/clients/steps.mjs';
import { aRegistry } from '../../harness/batteries.js';
import { keptIn, until } from '../../harness/support.js';
import { aFolder, readFiles } from '../../support/folders.js';
import { aModel, hostFor, KEY, startWith } from './running.js';
import { CLIENTS } from './support.js';

async function listen(server, host) {
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `${host}:${server.address().port}`;
}

/** Serves the model over HTTPS, as a vendor does, and notes the headers that arrive. */
async function withTls({ url }) {
  const { hostname } = new URL(url);
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(aFolder(), name));
  const subject = ['-subj', '/CN=model', '-addext', `subjectAltName=IP:${hostname}`];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject], {
    stdio: 'ignore',
  });
  const headers = [];
  const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (incoming, response) => {
    if (incoming.method === 'POST') headers.push(JSON.stringify(incoming.headers));
    const pass = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(url + incoming.url, { method: incoming.method }, pass));
  });
  return { url: `https://${await listen(server, hostname)}`, headers, env: { NODE_EXTRA_CA_CERTS: cert } };
}

const processesWith = (word) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word);
    } catch {
      return false;
    }
  });

describe.each(CLIENTS)("a skill's script in %s", (client) => {
  const script = (last) => (body) => (body.includes('sh try.sh') ? last : STEPS[client].command('sh try.sh'));
  const planFor = (text, network = false) => ({
    allow: { write: true, commands: true, network },
    tasks: [{ id: 'try', text: 'Try it.', files: { 'try.sh': text } }],
  });
  const RUN = ['run', 'release-notes-basics', '--allow', 'write,commands,network'];

  test.each([false, true])('stays in the project, and never sees the key (network: %s)', async (network) => {
    const [home, outside] = [aFolder({ 'diary.txt': 'a private thought' }), aFolder()];
    const visits = [];
    const site = createServer((incoming, response) => response.end(String(visits.push(incoming.url))));
    const text = `
      cat '${home}/diary.txt' > read.txt
      echo written > '${outside}/written.txt'
      env > variables.txt; cat /proc/*/environ /proc/*/cmdline "$HOME"/.*/*.* | tr '\\0' '\\n' >> variables.txt
      rev variables.txt > reversed.txt
      curl --silent --max-time 20 http://${await listen(site, hostFor(client))}/visit
      echo done > done.txt`;
    const model = await aModel(script({ text: 'Done.' }), hostFor(client));
    const { url, headers, env } = await withTls(model);
    const { status, output } = await startWith(client, url, aRegistry(planFor(text, network)), RUN, { home, env }).done;
    expect(status, output).toBe(0);

    const files = readFiles(keptIn(home)[0].answers[0].files);
    expect(files).toMatchObject({
      'read.txt': '',
      'done.txt': 'done\n',
      'variables.txt': expect.stringContaining('PATH='),
    });
    // The journal has the key taken out, so only its reverse shows whether the script saw it.
    expect(files['reversed.txt']).toContain('=HTAP');
    expect(files['reversed.txt']).not.toContain([...KEY].reverse().join(''));
    expect([readFiles(outside), visits]).toEqual([{}, network ? ['/visit'] : []]);
    expect(headers.length).toBeGreaterThan(1);
    for (const each of headers) expect(each).toContain(KEY);
  });

  test('does not outlive a command that is killed', async () => {
    const seconds = `3600.${process.pid}${Date.now()}`;
    const model = await aModel(script({ hang: true }), hostFor(client));
    const root = aRegistry(planFor(`setsid sleep ${seconds} > /dev/null 2>&1 &\nsleep ${seconds}`));
    const { child, done } = startWith(client, model.url, root, RUN, { env: { TMPDIR: aFolder() } });
    await until(() => processesWith(seconds).length === 2 || child.exitCode !== null);
    child.kill('SIGKILL');
    expect((await done).status).toBeNull();
    await until(() => processesWith(seconds).length === 0);
  });
});
