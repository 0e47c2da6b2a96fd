import { dayOf } from '../../format/dates.js';
import { skillKey } from '../../format/layout.js';
import type { Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { countsTwice, type Destination } from '../importer.js';

/**
 * An iteration and one of its evals can each be imported, and would then count that eval twice. Runs have no ids, so
 * they are known again by their seconds. One report must lie whole in the other, since iterations may share a baseline.
 */
export function refuseOverlap(draft: Report, { reports }: Destination): void {
  if (reports.some(({ value }) => value.id === draft.id) || draft.runs?.some(({ usage }) => !usage?.seconds)) return;
  const ours = runsOf(draft);
  const held = reports.find(({ value }) => {
    if (setUpOf(value) !== setUpOf(draft)) return false;
    const theirs = runsOf(value);
    return ours.every((run) => theirs.includes(run)) || theirs.every((run) => ours.includes(run));
  });
  if (held) throw countsTwice(held.path, 'runs of this workspace');
}

const setUpOf = ({ origin, skill, client, testedAt }: Report) =>
  [origin?.tool, skillKey(skill), client.name, client.version, dayOf(testedAt)].join(' ');

const runsOf = ({ runs = [] }: Report) =>
  runs.map(({ baseline, outcome, usage }) => canonical([baseline, outcome?.summary, usage?.seconds]));
