import { aboutSkills, wantedClients } from '../format/config.js';
import { skillKey, sourceKey } from '../format/layout.js';
import type { Registry } from '../format/registry.js';
import type { Config, Report } from '../format/types.js';
import { compareText, groupBy } from '../format/values.js';
import { scrubValue } from '../privacy/index.js';
import { History, inTestOrder } from './history.js';
import { SkillResults } from './overview.js';
import { clientsWantedBy, type DueRetest, dueRetestOf, type Publication, type QueueEntry, queueOf } from './queue.js';
import type { Result } from './result.js';
import { Revisions } from './revisions.js';

export interface DeriveOptions {
  /** Milliseconds since 1970. Staleness by age is judged at this moment. */
  now: number;
  /** By plan id. */
  publications?: ReadonlyMap<string, Publication> | undefined;
  /** By `skillKey`: the digests of the skills that the registry's own repository holds. */
  ownDigests?: ReadonlyMap<string, readonly string[]> | undefined;
  /** Counts only these reports. Staleness and retests still see them all. */
  only?: ((report: Report) => boolean) | undefined;
}

/** All that readers show of a registry. Only the grouping by skill is done at once; the rest, when it is asked for. */
export class Derived {
  readonly config: Config;
  /** Each skill that has a report or a plan, or that the configuration names. By name, then source. */
  readonly skills: SkillResults[];
  readonly #byKey: Map<string, SkillResults>;
  #queue: QueueEntry[] | undefined;

  constructor(
    registry: Registry,
    private readonly options: DeriveOptions,
  ) {
    // Loading redacts the reports and plans, and the configuration's titles and sources are shown too.
    this.config = scrubValue(registry.config, registry.config.privacy).value;
    this.skills = skillsOf({ ...registry, config: this.config }, options);
    this.#byKey = new Map(this.skills.map((each) => [each.key, each]));
  }

  skill(skill: Report['skill']): SkillResults | undefined {
    return this.#byKey.get(skillKey(skill));
  }

  /** The overview's columns: the wanted clients in their order, then any other that is reported or planned. */
  get clients(): string[] {
    const others = this.skills.flatMap((each) => [...each.cells.map((cell) => cell.client), ...each.awaited]);
    return [...new Set([...wantedClients(this.config), ...[...new Set(others)].sort()])];
  }

  /** By skill, then client, newest version first. */
  get results(): Result[] {
    return this.skills.flatMap((each) => each.results);
  }

  /** By skill, plan and task. */
  get queue(): QueueEntry[] {
    this.#queue ??= this.skills.flatMap((each) => queueOf(each, this.config, this.options.publications));
    return this.#queue;
  }

  /** The stale verdicts and results, which the queue shows beside its planned tasks. */
  get dueRetests(): DueRetest[] {
    return this.skills.flatMap((each) => each.cells.flatMap((cell) => dueRetestOf(cell) ?? []));
  }
}

export const derive = (registry: Registry, options: DeriveOptions): Derived => new Derived(registry, options);

function skillsOf({ config, reports, plans }: Registry, { now, only, ownDigests }: DeriveOptions): SkillResults[] {
  const reportsByKey = groupBy(reports, (report) => skillKey(report.skill));
  const standingPlans = plans.filter((plan) => !plan.withdrawn).sort((a, b) => compareText(a.id, b.id));
  const plansByKey = groupBy(standingPlans, (plan) => skillKey(plan.skill));
  const named = (config.skills ?? []).flatMap(({ name, source }) => (name ? { name, source } : []));
  const configured = new Map(named.map((skill) => [skillKey(skill), skill]));
  const about = aboutSkills(config);
  const pinned = (config.skills ?? []).filter(({ commit }) => commit);
  const pins = new Map(
    pinned.map(({ name, source, commit }) => [name ? skillKey({ name, source }) : sourceKey(source), commit]),
  );

  const skills = [...new Set([...reportsByKey.keys(), ...plansByKey.keys(), ...configured.keys()])].flatMap((key) => {
    const all = inTestOrder(reportsByKey.get(key) ?? []);
    const standing = all.filter((report) => !report.withdrawn);
    const withdrawn = all.filter((report) => report.withdrawn);
    const ownPlans = plansByKey.get(key) ?? [];
    // The first spelling of the source stays, whatever is added later.
    const spelling = standing[0]?.skill ?? ownPlans[0]?.skill ?? configured.get(key) ?? all[0]?.skill;
    if (!spelling) return [];
    return new SkillResults(
      key,
      { name: spelling.name, source: spelling.source },
      only ? standing.filter(only) : standing,
      withdrawn,
      ownPlans,
      new Set(ownPlans.flatMap((plan) => clientsWantedBy(plan, config))),
      new History(
        standing,
        withdrawn,
        config,
        now,
        new Revisions(standing, {
          digests: ownDigests?.get(key),
          commit: pins.get(key) ?? pins.get(sourceKey(spelling.source)),
        }),
      ),
      about.get(key) ?? {},
    );
  });
  return skills.sort((a, b) => compareText(a.skill.name, b.skill.name) || compareText(a.key, b.key));
}
