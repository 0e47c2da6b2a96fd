import { check } from './check.js';
import { intake, review, validate } from './gate.js';
import { readme, site } from './publish.js';
import { refresh, run } from './scheduled.js';
import type { Target } from './steps.js';

export interface WorkflowOptions extends Target {
  /** Whether the repository holds skills. Then their changes are checked, and its README shows the results. */
  hasSkills?: boolean | undefined;
  /** The clients for the weekly probes. Without any there is no such workflow. */
  weekly?: readonly string[] | undefined;
  /** The same for the runs of the queue. */
  runs?: readonly string[] | undefined;
}

export const workflowPath = (name: string): string => `.github/workflows/skill-compat-${name}.yml`;

/** Each workflow's path and text. Every job asks for only the permissions that it uses. */
export function workflowFiles({
  hasSkills,
  weekly = [],
  runs = [],
  ...target
}: WorkflowOptions): Record<string, string> {
  const texts = {
    validate: validate(target),
    intake: intake(target),
    review: review(target),
    site: site(target),
    ...(hasSkills && { check: check(target), readme: readme(target) }),
    ...(weekly.length > 0 && { refresh: refresh(target, weekly) }),
    ...(runs.length > 0 && { run: run(target, runs) }),
  };
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [workflowPath(name), text]));
}
