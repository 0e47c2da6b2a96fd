// Runs `probe` and `run` in the real clients, against a scripted model. Build first.
//   node scripts/clients/check.mjs [--broken-skills] [client…]
import { parseArgs } from 'node:util';
import { chosenClients, fetchThenRunOffline } from './offline.mjs';

const { values, positionals } = parseArgs({
  options: { 'broken-skills': { type: 'boolean' } },
  allowPositionals: true,
});
const clients = chosenClients(positionals);
const files = [
  'probe.check',
  'run.check',
  'battery.check',
  'sandbox.check',
  'doctor-judge.check',
  'authoring.check',
  ...(values['broken-skills'] ? ['broken-skills.check'] : []),
];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/clients/real/vitest.config.ts', ...files];

process.exitCode = fetchThenRunOffline(clients, vitest, { CLIENTS: clients.join() });
