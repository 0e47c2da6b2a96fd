import { jsonFormLink } from '../../forms/links.js';
import { titleFor } from '../../github/title.js';
import { plural } from '../../messages/en/words.js';
import { findingsAsText } from '../../render/findings.js';
import { terminalText } from '../../render/terminal.js';
import type { Admitted } from '../../rules/admit.js';
import { command, type RootOption } from '../command.js';
import { confirm } from '../confirm.js';
import { isInteractive, paint, print, tell } from '../output.js';
import { findDestination, type Prepared, prepare } from '../submit/prepare.js';

interface Options extends RootOption {
  repository?: string;
  yes?: boolean;
  link?: boolean;
}

export default command('submit', 'scrub and validate a report or plan, and send it to a registry', [
  'skill-compat submit my-report.json',
  'skill-compat submit my-report.json --repository example-org/skills --link',
  'GITHUB_TOKEN="$(gh auth token)" skill-compat submit my-report.json',
])
  .argument('<file>', 'the report or plan')
  .option('--repository <owner/repo>', "the registry on GitHub (default: the root's configuration or git remote)")
  .option('--link', 'give the pre-filled issue link, even if GH_TOKEN or GITHUB_TOKEN is set')
  .option('--yes', 'open the pull request without asking')
  .action(async (name: string, { root, repository: named, yes, link }: Options) => {
    const destination = await findDestination(root, named);
    const { repository } = destination;
    const unsigned = prepare(root, name, destination);
    if (!unsigned.file) return refuse(unsigned);
    if (!destination.isAtHand)
      tell(
        `The root is not a copy of the registry ${repository}, so duplicates and references are only checked there.`,
      );

    const token = link ? undefined : (process.env.GH_TOKEN || process.env.GITHUB_TOKEN)?.trim();
    if (!token || !(yes || isInteractive())) {
      show(unsigned, unsigned.file);
      giveLink(repository, unsigned.file);
      if (!link) tell(`To open a pull request instead, ${token ? 'add --yes' : 'set GITHUB_TOKEN'}.`);
      return;
    }

    const { PULL_BODY, send, signIn } = await import('../submit/send.js');
    try {
      const sender = await signIn(token, repository);
      const signed = prepare(root, name, destination, sender.login);
      if (!signed.file) return refuse(signed);
      show(signed, signed.file);
      tell(`The pull request would add it to ${repository} as ${signed.file.path}`);
      tell(
        `  From:  ${sender.login ?? "the token's App"}${sender.needsFork ? ', through a fork that is made if there is none' : ''}`,
      );
      tell(`  Title: ${titleFor(signed.file.stored)}\n  Text:  ${PULL_BODY}`);
      if (!yes && !(await confirm('Have you read it for private data, and is it to be published?', false)))
        return tell('Nothing was sent.');
      print(await send(sender, signed.file));
    } catch (error) {
      tell('No pull request was opened. Add --link to send it as an issue, which needs no token.');
      throw error;
    }
  });

function refuse({ findings }: Prepared): void {
  print(`${findingsAsText(findings, paint)}\n`);
  tell('Nothing was sent, because of the errors above.');
  process.exitCode = 1;
}

function show({ findings }: Prepared, { text, leaks }: Admitted): void {
  if (findings.length > 0) print(`${findingsAsText(findings, paint)}\n`);
  tell('This is what would be public. Read it: a scan does not find everything.\n');
  print(terminalText(text));
  const kinds = [...new Set(leaks.map((leak) => leak.kind))].join(', ');
  if (leaks.length > 0)
    tell(
      `${plural(leaks.length, 'value was', 'values were')} redacted (${kinds}). Your own file is unchanged, so do not paste from it.`,
    );
}

function giveLink(repository: string, { stored, text }: Admitted): void {
  const indented = jsonFormLink(repository, text.trimEnd());
  const { url, prefilled } = indented.prefilled ? indented : jsonFormLink(repository, JSON.stringify(JSON.parse(text)));
  const how = prefilled
    ? 'Open this link, and send the form'
    : 'It is too long for a link. Open this one, paste the text above, and send the form';
  tell(`Nothing was sent. ${how}${stored.kind === 'report' ? '; your login becomes the reporter' : ''}:`);
  print(url);
}
