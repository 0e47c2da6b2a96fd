import { queue } from '../../app/query.js';
import { queueJson } from '../../render/json.js';
import { paragraph } from '../../render/page.js';
import { EMPTY_QUEUE, queuePage } from '../../render/queue-page.js';
import { QUEUE_STATUSES } from '../../results/index.js';
import type { QueueFilter } from '../../results/select.js';
import { command, formatOption, type RootOption, repeatable } from '../command.js';
import { print, printJson } from '../output.js';
import { printPage, READER_FORMATS, type ReaderFormat, ROOT_HELP, tellUnreadable } from '../reading.js';

interface Options extends RootOption, QueueFilter {
  format: ReaderFormat;
}

export default command('queue', 'show the planned tasks, who has run them, and what is due for a retest', [
  'skill-compat queue',
  'skill-compat queue release-notes --client codex --status planned',
])
  .argument('[skill]', "a skill's name, or <source>/<name>")
  .option('--source <source>', 'only skills from this source')
  .option('--plan <id>', 'only this plan')
  .option('--client <name>', 'only this client; may be repeated', repeatable)
  .option('--status <status>', `only entries with this status: ${QUEUE_STATUSES.join(', ')}`)
  .addOption(formatOption(...READER_FORMATS))
  .addHelpText('after', ROOT_HELP)
  .action(async (skill: string | undefined, { root, format, ...filter }: Options) => {
    const found = await queue({ ...filter, root, skill, onUnreadable: tellUnreadable });
    if (format === 'json') return printJson(queueJson(found));
    if (format === 'csv') return print((await import('../../render/csv.js')).queueAsCsv(queueJson(found)));
    if (found.queue.length + found.dueRetests.length > 0) return printPage(queuePage(found), format);
    const isFiltered = skill !== undefined || Object.keys(filter).length > 0;
    printPage(
      isFiltered ? [paragraph('Nothing in the queue matches. Leave out a filter to see more.')] : EMPTY_QUEUE,
      format,
    );
  });
