import { validate } from '../../app/validate.js';
import { FOLDERS } from '../../format/layout.js';
import { plural } from '../../messages/en/words.js';
import { findingsAsText, tally, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { withoutFrame } from '../../rules/finding.js';
import { hasErrors } from '../../rules/validate.js';
import { command, formatOption, type RootOption } from '../command.js';
import { paint, print, printJson, tell } from '../output.js';

interface Options extends RootOption {
  base?: string;
  fix?: boolean;
  format: 'text' | 'json';
}

export default command('validate', 'check reports and plans for mistakes, contradictions and leaks', [
  'skill-compat validate',
  'skill-compat validate my-report.json --fix',
  'skill-compat validate --base origin/main',
])
  .argument('[files...]', 'judge only these; one outside the registry is checked as if it were being added')
  .option('--base <ref>', 'judge the change since this git ref, with the Change rules too')
  .option('--fix', 'fix what can only mean one thing')
  .addOption(formatOption('text', 'json'))
  .action(async (files: string[], { root, base, fix, format }: Options) => {
    const { checked, findings, fixed } = await validate({ root, files, base, fix });
    for (const { file, line, message } of fixed) tell(`Fixed ${file}:${line}: ${message}`);
    if (hasErrors(findings)) process.exitCode = 1;
    if (format === 'json') return printJson({ checked, findings: findings.map(withoutFrame) });

    if (findings.length > 0) print(`${findingsAsText(findings, paint)}\n`);
    print(tally(checked, findings));
    const fixable = fix ? 0 : findings.filter((finding) => finding.fixable).length;
    if (fixable > 0) print(`${plural(fixable, 'finding')} can be fixed with --fix.`);
    if (checked > 0 && !hasErrors(findings)) print(paint('dim', VALID_IS_NOT_TRUE));
    if (checked === 0 && base === undefined && files.length === 0) {
      tell(
        `There is nothing in ${FOLDERS.report}/ or ${FOLDERS.plan}/. Give the registry's folder as --root, or start one with \`skill-compat init\`.`,
      );
    }
  });
