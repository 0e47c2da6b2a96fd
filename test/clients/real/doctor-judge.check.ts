import { expect, test } from 'vitest';
import { clientNamed } from '../../../src/clients/index.js';
import { textsOf } from '../../../src/clients/listing.js';
import { startCli } from '../../harness/support.js';
import { aFolder } from '../../support/folders.js';
import { JUDGED_SKILLS, skillJudge } from '../../support/skill-judge.js';
import { aModel, judgeFlags, KEY } from './running.js';
import { CLIENTS, envOf } from './support.js';

test.each(CLIENTS)("doctor's judge is asked through %s, and sees the skill's own lines", async (client) => {
  const model = await aModel((body) => {
    const data = /\{"today".*\}\}/.exec(textsOf(JSON.parse(body)).join('\n'))?.[0];
    return data ? skillJudge({ data: JSON.parse(data) }) : { text: 'A title' };
  });
  const { driver } = clientNamed(client);
  const env = envOf(aFolder(), { TEST_KEY: KEY, [driver.endpointVariable]: model.url + driver.endpointPath });
  const args = ['doctor', 'skills/padded', ...judgeFlags(client), '--key-env', 'TEST_KEY', '--format=json'];
  const { status, stdout, output } = await startCli(aFolder(JUDGED_SKILLS), args, env).done;
  expect(status, output).toBe(0);
  expect(JSON.parse(stdout).skills).toMatchObject([
    {
      score: 100,
      judged: { discarded: 1 },
      findings: [
        { rule: 'no-effect', line: 7 },
        { rule: 'stale', line: 8 },
      ],
    },
  ]);
});
