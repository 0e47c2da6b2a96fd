import { existsSync } from 'node:fs';
import type { Job } from '../../exec/job.js';
import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import type { Config } from '../../format/types.js';
import type { Subject } from '../../harness/subject.js';
import { fetchSubjects, plannedSubject } from '../../harness/subjects.js';
import { askGit, resolveCommit } from '../../registry/git.js';
import { findSkills, readSkill } from '../../skill/index.js';

/** The revision that `--against` names: a folder that holds the skill, or else a commit of its repository. */
export async function otherRevision(current: Subject, against: string, config: Config, job: Job): Promise<Subject> {
  const { name, source } = current.identity;
  const isFolder = existsSync(against) && findSkills(against).some((folder) => readSkill(folder).name === name);
  const other = isFolder
    ? await plannedSubject({ name, source }, { root: against, config, folder: against }, job)
    : await atCommit(current, against, job);
  if (other.identity.digest !== current.identity.digest) return other;
  throw new InputError(
    `The skill's files are the same at ${quote(against)}, so there is nothing to compare. Change the skill, or name another revision.`,
  );
}

async function atCommit({ folder, identity: { name, source } }: Subject, ref: string, job: Job): Promise<Subject> {
  const local = resolveCommit(folder, ref);
  if (!local && (source.startsWith('npm:') || !/^[0-9a-f]{7,64}$/.test(ref)))
    throw new InputError(
      `--against is ${quote(ref)}, which is no folder with the skill "${name}", and no branch, tag or commit of its repository. Give one of these. For a skill that was fetched, give a commit's id.`,
    );
  const checkout = local && askGit(folder, ['rev-parse', '--show-toplevel']);
  const remedy = `That was at ${quote(ref)}. Name a revision that has it.`;
  const { sets, problems } = await fetchSubjects([{ source, name, commit: local ?? ref, checkout }], remedy, job);
  const [subject] = sets.flat();
  if (!subject) throw problems[0];
  return subject;
}
