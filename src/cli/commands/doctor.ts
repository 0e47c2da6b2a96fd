import { doctor } from '../../app/doctor.js';
import { diagnosesAsText, hasError } from '../../skill/doctor-text.js';
import { command, formatOption, type RootOption } from '../command.js';
import { paint, print, printJson } from '../output.js';

export default command('doctor', "print a skill's digest, and why a client may drop or overlook it", [
  'skill-compat doctor skills/release-notes',
  'skill-compat doctor skills --format json',
])
  .argument('<folder>', "a skill's folder, or a folder of skills")
  .addOption(formatOption('text', 'json'))
  .action(async (folder: string, { root, format }: RootOption & { format: 'text' | 'json' }) => {
    const { skills } = await doctor({ root, folder });
    if (skills.some(hasError)) process.exitCode = 1;
    if (format === 'json') printJson({ skills });
    else print(diagnosesAsText(skills, paint));
  });
