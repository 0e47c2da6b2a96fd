import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSkills, loadDefects, readSkill } from '../../src/skill/index.js';
import { BROKEN_SKILLS, writeBrokenSkills } from '../support/broken-skills.js';
import { aFolder } from '../support/folders.js';

const named = ({ kind, name, version }) => (kind === 'installer' ? `${name}@${version}` : name);

test.each(BROKEN_SKILLS)('$folder is dropped by just those that were seen to drop it', (row) => {
  const parent = aFolder();
  writeBrokenSkills(parent, [row]);
  expect(findSkills(parent)).toEqual([join(parent, row.folder)]);
  const defects = loadDefects(readSkill(join(parent, row.folder)), parent);
  expect(defects.map(({ rule }) => rule)).toEqual(row.rule ? [row.rule] : []);
  expect(defects.flatMap(({ droppedBy }) => droppedBy.map(named))).toEqual(row.droppedBy);
});
