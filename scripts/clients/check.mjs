// Runs the checks of test/clients/real in the real clients, against a scripted model. Build first.
//   node scripts/clients/check.mjs [--broken-skills] [client…]
import { parseArgs } from 'node:util';
import { chosenClients, fetchThenRunOffline } from './offline.mjs';

const { values, positionals } = parseArgs({
  options: { 'broken-skills': { type: 'boolean' } },
  allowPositionals: true,
});
const clients = chosenClients(positionals);
const config = ['--config', 'test/clients/real/vitest.config.ts'];
const exclude = values['broken-skills'] ? [] : ['--exclude', '**/broken-skills.check.ts'];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...config, ...exclude];

process.exitCode = fetchThenRunOffline(clients, vitest, { CLIENTS: clients.join() });
