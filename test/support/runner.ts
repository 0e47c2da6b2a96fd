import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { aFolder, PROJECT } from './folders.js';

/** Starts the entry that action.yml names, with the environment that GitHub's runner gives it. */
export async function runAction(
  workspace,
  { eventName = 'push', event = {}, inputs = {}, env = {}, action = PROJECT } = {},
) {
  const manifest = parse(readFileSync(join(action, 'action.yml'), 'utf8'));
  const scratch = aFolder({ 'event.json': JSON.stringify(event), output: '', summary: '' });
  const defaults = Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  const given = Object.entries({ ...defaults, token: 'not-a-token', ...inputs });
  const child = spawn(process.execPath, [join(action, manifest.runs.main)], {
    cwd: workspace,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      HOME: scratch,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: join(scratch, 'event.json'),
      GITHUB_OUTPUT: join(scratch, 'output'),
      GITHUB_STEP_SUMMARY: join(scratch, 'summary'),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      log += text;
    });
  }
  const [status] = await once(child, 'close');
  const written = readFileSync(join(scratch, 'output'), 'utf8').matchAll(/^([\w-]+)<<(\S+)\r?\n([\s\S]*?)\r?\n\2/gm);
  return {
    status,
    log,
    commands: commandsIn(log),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    summary: readFileSync(join(scratch, 'summary'), 'utf8'),
  };
}

/** What the runner would obey: `::name::` at the start of a line, even after spaces, and `##[name]` anywhere. */
function commandsIn(log) {
  return log.split(/\r\n|[\r\n]/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split('='));
    return name ? [{ name, message, ...Object.fromEntries(pairs) }] : [];
  });
}
