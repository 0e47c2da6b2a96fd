import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Job } from '../exec/job.js';
import { sourceKey } from '../format/layout.js';
import type { Config, Plan } from '../format/types.js';
import { repositoryOf } from '../registry/remote.js';
import { findSkills, skillsDirectlyIn } from '../skill/find.js';
import { readSkill } from '../skill/read.js';
import { type Subject, subjectOf } from './subject.js';
import { fetchSubjects, type Gathered, localSubjects } from './subjects.js';

/** The skills of a plan's `beside`. Unless it gives a commit, they are looked for where the plan's own skill is first. */
export async function plannedCompany(
  { beside = [] }: Plan,
  subject: Subject,
  { root, config, folder }: { root: string; config: Config; folder: string | undefined },
  job: Job,
): Promise<Subject[]> {
  const company: Subject[] = [];
  for (const { source, name, commit } of beside) {
    const is = (other: string | undefined) => other !== undefined && sourceKey(other) === sourceKey(source);
    // A namesake would put the skill into its own baseline.
    const isWanted = (each: Subject) => each.name !== subject.name && (name ?? each.name) === each.name;
    const isOwnSource = is(subject.identity.source);
    const places = [
      isOwnSource && folder,
      is(repositoryOf(root, config) ?? (isOwnSource ? source : undefined)) && root,
    ];
    let found: Subject[] = [];
    for (const place of commit ? [] : places) {
      if (place && found.length === 0 && findSkills(place).length > 0)
        found = allOf(await localSubjects(place, async () => source)).filter(isWanted);
    }
    if (found.length === 0) {
      const pinned = commit ?? config.skills?.find((each) => each.commit && is(each.source))?.commit;
      found = allOf(await fetchSubjects([{ source, name, commit: pinned }], "Correct the plan's `beside`.", job));
    }
    company.push(...found.filter(isWanted));
  }
  return company;
}

/** The other skills in the folder that holds this one, unless the skill is a repository of its own. */
export function siblingsOf({ folder, name, identity: { source } }: Subject): Subject[] {
  const parent = dirname(folder);
  const others = existsSync(join(folder, '.git')) ? [] : skillsDirectlyIn(parent).map(readSkill);
  return others.filter((each) => each.name !== name).map((each) => subjectOf(each, parent, { source }));
}

function allOf({ sets, problems: [problem] }: Gathered): Subject[] {
  if (problem) throw problem;
  return sets.flat();
}
