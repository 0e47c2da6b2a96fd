import type { Workspace } from '../../exec/workspace.js';
import { describeError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import type { WantedClient } from '../../harness/client-program.js';
import { type Reach, reachOf } from '../../results/reach.js';
import { modelsFor } from '../client-values.js';
import type { Effects } from '../effects.js';
import { probe } from '../probe.js';
import type { SkillChange } from './skills.js';

export interface Sides<Value> {
  before: Value;
  after: Value;
}

/** A skill that gets further, or less far, in one client. A side that lacks the skill is absent. */
export interface ListingChange extends Partial<Sides<Reach | undefined>> {
  skill: SkillChange;
}

interface Work {
  folders: { before: string | undefined; after: string };
  pairs: readonly SkillChange[];
  source: string;
  clients: readonly WantedClient[];
  models: readonly string[] | undefined;
  workspace: Workspace;
}

/** Installs each side's skills together in each client. A client that is blocked on either side is only a problem. */
export async function probeBothSides(work: Work, { onProgress, signal }: Effects) {
  const { folders, pairs, source, workspace } = work;
  const problems = new Set<string>();
  const observe = async (side: keyof Sides<never>, clients: string[], model: string | undefined) => {
    const folder = folders[side];
    if (folder === undefined || clients.length === 0) return [];
    onProgress?.(`${side === 'after' ? 'With' : 'Without'} the change:`);
    // The reports go to an empty registry of their own, and are deleted with it.
    const options = { root: workspace.newProject(), folder, source, clients, model };
    const result = await probe(options, { onProgress, signal }).catch((error) => ({ reports: [], problems: [error] }));
    for (const problem of result.problems) problems.add(describeError(problem).replaceAll(folder, '.'));
    return result.reports;
  };

  const settings = work.clients.flatMap((wanted) =>
    modelsFor(wanted.client.name, work.models).map((model) => ({ ...wanted, model })),
  );
  const clients: { label: string; changes: ListingChange[] }[] = [];
  for (const [model, wanted] of groupBy(settings, ({ model }) => model)) {
    const after = await observe(
      'after',
      wanted.map(({ client, version = 'latest' }) => `${client.name}@${version}`),
      model,
    );
    // The same release on both sides, even if another appears in between.
    const byRelease = groupBy(after, ({ client }) => `${client.name}@${client.version ?? 'latest'}`);
    const before = await observe('before', [...byRelease.keys()], model);
    for (const { client } of wanted) {
      const [old, changed] = [before, after].map((all) => all.filter((each) => each.client.name === client.name)) as [
        Report[],
        Report[],
      ];
      const label = [clientLabel(client.name), changed[0]?.client.version, model && `with ${model}`]
        .filter(Boolean)
        .join(' ');
      const block = [...old, ...changed].find((report) => report.block)?.block;
      if (block) problems.add(`${label} was blocked: ${block.message}`);
      else if (changed.length > 0) clients.push({ label, changes: changesIn(pairs, old, changed) });
    }
  }
  return { clients, problems: [...problems] };
}

/** Of several copies of a skill, the installer takes one, so each report stands for one pair only. */
function changesIn(
  pairs: readonly SkillChange[],
  before: readonly Report[],
  after: readonly Report[],
): ListingChange[] {
  const unused = { before: new Set(before), after: new Set(after) };
  const take = (skill: SkillChange, side: keyof Sides<never>) => {
    const { name, digest } = skill[side] ?? {};
    const report = [...unused[side]].find((each) => each.skill.name === name && each.skill.digest === digest);
    if (report) unused[side].delete(report);
    return report && reachOf(report);
  };
  return pairs
    .map((skill) => ({ skill, before: take(skill, 'before'), after: take(skill, 'after') }))
    .filter(({ skill, before, after }) => (after || !skill.after) && before?.status !== after?.status);
}
