import { join } from 'node:path';
import { cacheFolder, fromHome } from '../../exec/user-folders.js';
import { InputError } from '../../format/errors.js';
import type { Subject } from '../../harness/subject.js';
import { replaceFile } from '../../registry/write.js';
import { withDescription } from '../../skill/description.js';
import { isInside } from '../../skill/files.js';
import { readSkill } from '../../skill/index.js';

export function assertWritable({ folder }: Subject): void {
  if (isInside(cacheFolder(), folder))
    throw new InputError(
      '--write would change a copy of the skill that was fetched. Clone the skill, and give its folder as --skill-dir.',
    );
}

/** Gives the file's path. The file is read again, since its author may have gone on editing it. */
export function writeDescription(tuned: Subject, description: string): string {
  const skill = readSkill(tuned.folder);
  const path = join(skill.folder, skill.file?.name ?? 'SKILL.md');
  if (skill.description !== tuned.description)
    throw new InputError(
      `The description in ${fromHome(path)} was edited meanwhile, so it was not replaced. Copy the new one by hand, or tune again.`,
    );
  replaceFile(path, withDescription(skill, description));
  return path;
}
