import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadDefects, readSkill } from '../../../src/skill/index.js';
import { reportsIn, SOURCE, startCli } from '../../harness/support.js';
import { BROKEN_SKILLS, writeBrokenSkills } from '../../support/broken-skills.js';
import { aFolder } from '../../support/folders.js';
import { CLIENTS, envOf, pinned } from './support.js';

test.each(CLIENTS)('doctor names just the skills that probe sees the installer and %s drop', async (client) => {
  const root = aFolder();
  writeBrokenSkills(join(root, 'skills'));
  const args = ['probe', 'skills', '--source', SOURCE, '--client', pinned(client)];
  const { status, output } = await startCli(root, args, envOf(aFolder())).done;
  expect(status, output).toBe(0);

  const reports = reportsIn(root);
  for (const { folder } of BROKEN_SKILLS) {
    const skill = readSkill(join(root, 'skills', folder));
    const { installer, discovery, listing } = reports.find((report) => report.skill.name === skill.name);
    // The installer fixes a skill that lies too deep, so no client meets that defect in a probe.
    const defects = loadDefects(skill, join(root, 'skills')).filter(({ rule }) => rule !== 'too-deep');
    const claims = defects.flatMap((defect) => defect.droppedBy.map(({ name, version }) => `${name}@${version}`));
    expect.soft(discovery.status === 'not-found', `${folder} in ${installer}`).toBe(claims.includes(installer));
    expect.soft(listing.status === 'absent', `${folder} in ${client}`).toBe(claims.includes(pinned(client)));
  }
});
