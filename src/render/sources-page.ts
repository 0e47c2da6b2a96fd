import { sourceKey } from '../format/layout.js';
import { compareText, groupBy } from '../format/values.js';
import * as say from '../messages/en/results.js';
import { plural } from '../messages/en/words.js';
import { groupProblems, type Problem, type Summary, skillsWith, summaryOf, sumOf } from '../results/index.js';
import type { Row } from '../results/select.js';
import { type Look, lookOfProblem } from './looks.js';
import { type Block, capitalised, dim, excerpt, heading, marked, paragraph, type TableRow } from './page.js';

/** With the lines around them, these keep the page within 100. */
const MOST_SOURCES = 40;
const MOST_LINES = 80;
const MOST_CLIENTS = 3;
const NAMES_WIDTH = 50;

/** The overview of a large registry: a line for each source, and then what is wrong. */
export function sourcesPage(rows: readonly Row[]): Block[] {
  const skills = rows.map(({ of, cells }) => ({ skill: of.skill, cells, summaries: cells.map(summaryOf) }));
  const sources = [...groupBy(skills, ({ skill }) => sourceKey(skill.source))]
    .sort(([a, one], [b, other]) => other.length - one.length || compareText(a, b))
    .map(([, own]): TableRow => {
      const count = (look: Look, test: (summary: Summary) => boolean) => {
        const found = own.filter(({ summaries }) => summaries.some(test)).length;
        return found > 0 ? marked(look, String(found)) : dim('–');
      };
      return {
        cells: [
          own[0]?.skill.source ?? '',
          String(own.length),
          String(new Set(own.flatMap(({ cells }) => cells.map(({ client }) => client))).size),
          count('neutral', ({ code, verdict }) => code === 'tried' || Boolean(verdict?.runs)),
          count('passed', ({ code }) => code === 'pass' || code === 'works-with-setup'),
          count('partial', ({ code }) => code === 'limited'),
          count('failed', ({ code }) => code === 'fails'),
        ],
      };
    });
  const shown = sources.slice(0, MOST_SOURCES);
  const more =
    sources.length > shown.length ? ` Not shown: ${plural(sources.length - shown.length, 'smaller source')}.` : '';
  const problems = skills.flatMap(({ summaries }) => summaries.flatMap((summary) => summary.problems));
  return [
    { kind: 'table', header: ['Source', 'Skills', 'Clients', 'Tried', 'Pass', 'Limited', 'Fail'], rows: shown },
    paragraph(dim(`The last four count the skills that do so in at least one client. "Tried" is on tasks.${more}`)),
    heading(1, 'What is wrong'),
    ...(problems.length > 0
      ? problemBlocks(problems, MOST_LINES - shown.length)
      : [paragraph('Nothing that was reported.')]),
  ];
}

const clientsIn = (problems: readonly Problem[]) => new Set(problems.map(({ result }) => result.client.name)).size;

/** What befalls the very same skills in many clients takes one line. */
function joined(places: Problem[][]): Problem[][] {
  const all = places.flat();
  const { length } = skillsWith(all);
  return clientsIn(all) > MOST_CLIENTS && places.every((own) => skillsWith(own).length === length) ? [all] : places;
}

function problemBlocks(problems: readonly Problem[], room: number): Block[] {
  const kinds = groupProblems(problems).map(joined);
  // A kind's own line may wrap. What is left is shared among the kinds, so that a common one hides no other.
  const shownKinds = kinds.slice(0, Math.floor(room / 3));
  const linesWith = (most: number) => sumOf(shownKinds.map((places) => 2 + Math.min(most, places.length)));
  let mostPlaces = Math.max(...kinds.map((places) => places.length));
  while (linesWith(mostPlaces) > room) mostPlaces--;

  const rows = shownKinds.flatMap((places) =>
    places.slice(0, mostPlaces).flatMap((own, index): TableRow[] => {
      const [first] = own;
      if (!first) return [];
      const names = skillsWith(own).map(({ name }) => name);
      const group = index === 0 ? marked(lookOfProblem(first), capitalised(say.problem(first))) : undefined;
      const clients = clientsIn(own);
      return [
        {
          group,
          cells: [
            clients > 1 ? plural(clients, 'client') : say.placeOf(first),
            plural(names.length, 'skill'),
            excerpt(names.join(', '), NAMES_WIDTH),
          ],
        },
      ];
    }),
  );
  const left = kinds.flat().length - rows.length;
  return [
    { kind: 'table', groupHeader: 'Problem', header: ['Where', 'How many', 'Which'], rows },
    ...(left > 0
      ? [paragraph(dim(`Not shown: ${plural(left, 'rarer problem')}. --source and --client show them all.`))]
      : []),
  ];
}
