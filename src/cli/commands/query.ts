import { setFlagsFromString } from 'node:v8';
import { Option } from 'commander';
import { query } from '../../app/query.js';
import { updateReadme } from '../../app/readme/table.js';
import { CannotRunError, InputError } from '../../format/errors.js';
import { nearestClient } from '../../format/known-clients.js';
import { nearestWord } from '../../format/spelling.js';
import { valuesOf } from '../../format/vocabulary.js';
import { answerJson } from '../../render/json.js';
import { pageAsMarkdown, paragraph } from '../../render/page.js';
import { EMPTY_REGISTRY, nextSteps, queryPage, readmePage } from '../../render/query-page.js';
import { reportPage } from '../../render/report-page.js';
import { COUNT_NAMES, type Derived, VERDICT_STATUSES } from '../../results/index.js';
import { type QueryFilter, type Row, resultsIn, skillTest } from '../../results/select.js';
import { command, formatOption, type RootOption, repeatable } from '../command.js';
import { printable, printJson, tell } from '../output.js';
import { printPage, READER_FORMATS, type ReaderFormat, ROOT_HELP, tellUnreadable } from '../reading.js';
import { printResultsAsCsv, printResultsAsJson } from '../result-batches.js';

interface Options extends RootOption, QueryFilter {
  format: ReaderFormat;
  report?: string;
  readme?: string;
}

export default command('query', 'show what was reported: every skill in every client, or one skill in detail', [
  'skill-compat query',
  'skill-compat query release-notes',
  'skill-compat query --client codex --client-version ">=0.170" --layer outcome --status failed',
  'skill-compat query --root https://example-org.github.io/skills/ --format csv',
])
  .argument('[skill]', "a skill's name, or <source>/<name>")
  .option('--source <source>', 'only skills from this source')
  .option('--client <name>', 'only this client; may be repeated', repeatable)
  .option('--client-version <range>', 'only this version, or a range such as 2.1.x or ">=0.170"')
  .option('--os <os>', `only reports from this system: ${valuesOf('os').join(', ')}`)
  .option('--model <id>', 'only reports with this model')
  .option('--digest <digest>', 'only reports on this revision of the skill; its first digits will do')
  .option('--layer <layer>', `only results with evidence in: ${COUNT_NAMES.join(', ')}`)
  .option('--status <status>', 'only results with this status, such as failed, not-selected, mixed or blocked')
  .option('--verdict <verdict>', `only results with this verdict: ${VERDICT_STATUSES.join(', ')}`)
  .addOption(new Option('--differences', 'show where clients differ').conflicts('regressions'))
  .option('--regressions', 'show what got worse between versions of a client')
  .option('--stale', 'show the results that are stale')
  .addOption(new Option('--report <id>', 'show one report whole').conflicts('readme'))
  .option('--readme <file>', 'write the overview into a Markdown file, between its skill-compat markers')
  .addOption(formatOption(...READER_FORMATS))
  .addHelpText('after', ROOT_HELP)
  .action(async (skill: string | undefined, { root, format, report, readme, ...rest }: Options) => {
    // The process ends before inlining pays for itself: without it, 10,000 reports take a quarter less time.
    setFlagsFromString('--no-turbo-inlining');
    const filter = { ...rest, skill };
    const { derived, rows, report: found } = await query({ ...filter, root, report, onUnreadable: tellUnreadable });
    if (found && format === 'csv')
      throw new CannotRunError('A report is no table. Use --format table, markdown or json.');
    if (found)
      return format === 'json' ? printJson(found.report) : printPage(reportPage(found.report, found.history), format);
    if (readme !== undefined) return writeReadme(derived, rows, filter, readme);
    await showRows(derived, rows, filter, format);
  });

async function showRows(derived: Derived, rows: Row[], filter: QueryFilter, format: ReaderFormat): Promise<void> {
  if (format === 'json' || format === 'csv') {
    if (rows.length === 0 && derived.skills.length > 0) tell(whyNothing(derived, filter));
    if (format === 'csv') return printResultsAsCsv(resultsIn(rows));
    const hasMore = filter.skill || filter.regressions || filter.differences;
    return hasMore ? printJson(answerJson(rows, filter)) : printResultsAsJson(resultsIn(rows));
  }
  if (derived.skills.length === 0) return printPage(EMPTY_REGISTRY, format);
  if (rows.length === 0) return printPage([paragraph(printable(whyNothing(derived, filter)))], format);
  const page = queryPage(rows, filter, derived.config.title);
  printPage(format === 'table' ? [...page, ...nextSteps(filter)] : page, format);
}

function writeReadme(derived: Derived, rows: Row[], filter: QueryFilter, path: string): void {
  // A slip in a name or in the root must not wipe a table that was right.
  if (rows.length === 0) {
    const why = derived.skills.length > 0 ? whyNothing(derived, filter) : 'The registry is empty. Check --root.';
    throw new InputError(`${why} ${path} was left as it is.`);
  }
  tell(updateReadme(path, pageAsMarkdown(readmePage(rows))) ? `Updated ${path}.` : `${path} is up to date.`);
}

function whyNothing({ skills }: Derived, filter: QueryFilter): string {
  const isAsked = skillTest(filter);
  if (!skills.some((each) => isAsked(each.skill))) {
    const names = skills.flatMap(({ skill }) => (filter.skill ? skill.name : skill.source));
    const typed = filter.skill ?? filter.source ?? '';
    const near = nearestWord(typed, names);
    const hint = near && near !== typed ? ` Did you mean "${near}"?` : '';
    return `This registry has nothing on "${typed}"${filter.skill && filter.source ? ' from that source' : ''}.${hint}`;
  }
  const [meant] = [filter.client ?? []]
    .flat()
    .flatMap((name) => (nearestClient(name) === name ? [] : (nearestClient(name) ?? [])));
  if (meant) return `No result matches. Did you mean the client "${meant}"?`;
  if (filter.regressions) return 'No layer did worse in a later version of a client.';
  if (filter.differences) return 'No two clients differ on a layer that both have evidence on.';
  return filter.stale
    ? 'No matching result is stale.'
    : 'No result matches. What nobody has reported is untested, not failed.';
}
