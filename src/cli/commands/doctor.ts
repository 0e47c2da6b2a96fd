import { type DoctorOptions, doctor } from '../../app/doctor.js';
import { diagnosesAsText, hasError, listingsAdvice, summaryAsText } from '../../skill/doctor-text.js';
import { calibrationPage } from '../../skill/judge/calibration-page.js';
import { command, formatOption, repeatable } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { paint, print, printJson, tell } from '../output.js';
import { printPage } from '../reading.js';

export default command('doctor', "print a skill's digest, and why a client may drop or overlook it", [
  'skill-compat doctor skills/release-notes',
  'skill-compat doctor skills --beside obra/superpowers --format json',
  'skill-compat doctor skills --judge-client claude-code --calibrate',
])
  .argument('[folder]', "a skill's folder, or a folder of skills")
  .option('--beside <source|folder>', 'work out the listing with these skills installed too; repeatable', repeatable)
  .option('--judge-client <name>', "also have this client's model review each SKILL.md, with your account")
  .option('--judge-model <model>', "the judge's model (default: that client's)")
  .option('--calibrate', "give the judge's precision and recall on the gold set")
  .option('--key-env <variable>', "the variable that holds the judge's key (default: its client's usual one)")
  .option('--own-login', 'sign the judge in as you usually do, even if a key is set')
  .addOption(formatOption('text', 'json'))
  .action(async (folder: string | undefined, { format, ...flags }: DoctorOptions & { format: 'text' | 'json' }) => {
    const startsPrograms = flags.judgeClient !== undefined || flags.beside !== undefined;
    const result = await doctor({ ...flags, folder }, startsPrograms ? await interruptibleEffects() : {});
    const { skills, listings, calibration, judge } = result;
    const isUnjudged = skills.some(({ judged }) => judged && 'error' in judged) || Boolean(calibration?.unanswered);
    if (skills.some(hasError)) process.exitCode = 1;
    else if (isUnjudged) process.exitCode = 2;
    if (format === 'json') return printJson(result);

    if (skills.length > 0) print(diagnosesAsText(skills, paint));
    for (const page of [listingsAdvice(listings), calibration ? calibrationPage(calibration) : []]) {
      if (page.length === 0) continue;
      printPage(page, 'table');
      print('');
    }
    if (skills.length > 0) print(summaryAsText(skills, paint));
    if (judge) tell(`The judge spent ${judge.tokens.toLocaleString('en')} tokens.`);
    if (judge?.block) tell(`The judge was blocked, which says nothing of the skills: ${judge.block}`);
  });
