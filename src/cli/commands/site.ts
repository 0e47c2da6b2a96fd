import { buildSite } from '../../app/site.js';
import { command, type RootOption } from '../command.js';
import { print, printable, tell } from '../output.js';

export default command('site', 'build the static site, with its JSON and badges', ['skill-compat site --out _site'])
  .option('--out <dir>', 'a new or empty folder, or one that this command made', '_site')
  .action(async ({ root, out }: RootOption & { out: string }) => {
    const { notes, summary, index } = await buildSite({ root, out });
    for (const note of notes) tell(note);
    print(printable(`${summary}\nOpen ${index}, or publish the folder.`));
  });
