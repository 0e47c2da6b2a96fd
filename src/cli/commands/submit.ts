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

export default command('submit', 'scrub and validate reports or plans, and send them to a registry', [
  'skill-compat submit my-report.json',
  'skill-compat submit my-report.json --repository example-org/skills --link',
  'GITHUB_TOKEN="$(gh auth token)" skill-compat submit compatibility-reports',
])
  .argument('<files...>', 'reports, plans or folders of them; one pull request takes all')
  .option('--repository <owner/repo>', "the registry on GitHub (default: the root's configuration or git remote)")
  .option('--link', 'give the pre-filled issue link, even if GH_TOKEN or GITHUB_TOKEN is set')
  .option('--yes', 'open the pull request without asking')
  .action(async (files: string[], { link, ...options }: Options) => {
    const token = link ? undefined : (process.env.GH_TOKEN || process.env.GITHUB_TOKEN)?.trim();
    const result = await submit({ ...options, files, token }, { ...(await terminalEffects()), onPreview: show });
    switch (result.status) {
      case 'invalid':
        process.exitCode = 1;
        print(`${findingsAsText(result.findings, paint)}\n`);
        return tell('Nothing was sent, because of the errors above.');
      case 'links':
        tell("Nothing was sent. An issue takes one file, and your login becomes a report's reporter.");
        for (const { url, prefilled } of result.links) {
          tell(prefilled ? OPEN_LINK : PASTE_TEXT);
          print(url);
        }
        return link
          ? undefined
          : tell(`To open one pull request instead, ${token ? 'add --yes' : 'set GITHUB_TOKEN'}.`);
      case 'unconfirmed':
        return tell('Nothing was sent. To open one pull request with these files, add --yes.');
      case 'cancelled':
        return tell('Nothing was sent.');
      case 'open':
        return print(`The pull request is open: ${result.url}`);
      case 'declined':
        return print(`A pull request with just this was closed, so none was opened: ${result.url}`);
      case 'merged':
        return print(
          `The registry has ${files.length === 1 && files[0]?.endsWith('.json') ? 'this file' : 'these files'} already.`,
        );
      case 'not-permitted':
        throw new CannotRunError(`This token may not open the pull request. Open it by hand: ${result.compareUrl}`);
    }
  });

function show(files: Admitted[], findings: FramedFinding[]): void {
  if (files.length === 0) return;
  if (findings.length > 0) print(`${findingsAsText(findings, paint)}\n`);
  tell('This is what would be public. Read it: a scan does not find everything.\n');
  for (const { path, text } of files) {
    tell(`${path}:`);
    print(terminalText(text));
  }
  const leaks = files.flatMap((file) => file.leaks);
  const kinds = [...new Set(leaks.map((leak) => leak.kind))].join(', ');
  if (leaks.length > 0)
    tell(
      `${plural(leaks.length, 'value was', 'values were')} redacted (${kinds}). Nothing on your disk was changed, so do not paste from there.`,
    );
}
