import type { Config, Plan, Report } from './types.generated.js';

export type { Config, Plan, Report };

export type Run = NonNullable<Report['runs']>[number];
export type Task = Run['task'];
export type Outcome = NonNullable<Run['outcome']>;
export type Selection = NonNullable<Run['selection']>;
export type RunBlock = NonNullable<Run['block']>;
export type Permissions = NonNullable<Plan['allow']>;
export type PlannedTask = Plan['tasks'][number];
export type PlannedCheck = NonNullable<PlannedTask['checks']>[number];
export type MachineCheck = Exclude<PlannedCheck, string>;
export type CheckResult = NonNullable<Outcome['checks']>[number];
export type SkillIdentity = Plan['skill'];

/** What a registry stores: a report or a plan. */
export type Stored = { kind: 'report'; value: Report } | { kind: 'plan'; value: Plan };
export type StoredKind = Stored['kind'];
