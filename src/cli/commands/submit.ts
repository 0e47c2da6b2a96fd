import { submit } from '../../app/submit.js';
import { CannotRunError } from '../../format/errors.js';
import { plural } from '../../messages/en/words.js';
import { findingsAsText } from '../../render/findings.js';
import { terminalText } from '../../render/terminal.js';
import type { Admitted } from '../../rules/admit.js';
import type { FramedFinding } from '../../rules/finding.js';
import { command, type RootOption } from '../command.js';
import { terminalEffects } from '../effects.js';
import { paint, print, tell } from '../output.js';

interface Options extends RootOption {
  repository?: string;
  yes?: boolean;
  link?: boolean;
}

const OPEN_LINK = 'Open this link, and send the form.';
const PASTE_TEXT = 'It is too long for a link. Open this one, paste the text above, and send the form.';

export default command('submit', 'scrub and validate a report or plan, and send it to a registry', [
  'skill-compat submit my-report.json',
  'skill-compat submit my-report.json --repository example-org/skills --link',
  'GITHUB_TOKEN="$(gh auth token)" skill-compat submit my-report.json',
])
  .argument('<file>', 'the report or plan')
  .option('--repository <owner/repo>', "the registry on GitHub (default: the root's configuration or git remote)")
  .option('--link', 'give the pre-filled issue link, even if GH_TOKEN or GITHUB_TOKEN is set')
  .option('--yes', 'open the pull request without asking')
  .action(async (file: string, { link, ...options }: Options) => {
    const token = link ? undefined : (process.env.GH_TOKEN || process.env.GITHUB_TOKEN)?.trim();
    const result = await submit({ ...options, file, token }, { ...(await terminalEffects()), onPreview: show });
    switch (result.status) {
      case 'invalid':
        process.exitCode = 1;
        print(`${findingsAsText(result.findings, paint)}\n`);
        return tell('Nothing was sent, because of the errors above.');
      case 'link':
        tell(`Nothing was sent. ${result.prefilled ? OPEN_LINK : PASTE_TEXT} Your login becomes a report's reporter.`);
        print(result.url);
        return link ? undefined : tell(`To open a pull request instead, ${token ? 'add --yes' : 'set GITHUB_TOKEN'}.`);
      case 'cancelled':
        return tell('Nothing was sent.');
      case 'open':
        return print(`The pull request is open: ${result.url}`);
      case 'declined':
        return print(`A pull request with just this file was closed, so none was opened: ${result.url}`);
      case 'merged':
        return print('The registry has this file already.');
      case 'not-permitted':
        throw new CannotRunError(`This token may not open the pull request. Open it by hand: ${result.compareUrl}`);
    }
  });

function show({ text, leaks }: Admitted, findings: FramedFinding[]): void {
  if (findings.length > 0) print(`${findingsAsText(findings, paint)}\n`);
  tell('This is what would be public. Read it: a scan does not find everything.\n');
  print(terminalText(text));
  const kinds = [...new Set(leaks.map((leak) => leak.kind))].join(', ');
  if (leaks.length > 0)
    tell(
      `${plural(leaks.length, 'value was', 'values were')} redacted (${kinds}). Your own file is unchanged, so do not paste from it.`,
    );
}
