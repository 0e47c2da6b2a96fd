// The top of a skill's page: where it works, why not elsewhere, and how to install it.
import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import type { ValueOf } from '../../format/vocabulary.js';
import { installCommand } from '../../render/install.js';
import { lookOfProblem, SUMMARY_LOOKS } from '../../render/looks.js';
import { capitalised } from '../../render/page.js';
import {
  type Cell,
  type ClientHabit,
  causeIn,
  clientHabitsIn,
  groupProblems,
  type Problem,
  SUMMARIES,
  summaryOf,
} from '../../results/index.js';
import { clientAnchor, ROUTES } from '../routes.js';
import { ReportLink, VerdictSentence } from './evidence.js';
import { Link, messages } from './layout.js';
import { Mark } from './mark.js';
import { Copyable, Facts, Said, Sentence } from './text.js';

/** Takes one skill's cells, with those of the clients that have no report. */
export function Answer({ cells }: { cells: readonly Cell[] }) {
  const { skillPage: words, summaries } = messages();
  const byCode = groupBy(cells, (cell) => summaryOf(cell).code);
  const codes = SUMMARIES.filter((code) => byCode.has(code));
  return (
    <div class="answer">
      <section class="card">
        <h2>{words.where}</h2>
        <Facts
          facts={codes.map((code) => [
            <Mark look={SUMMARY_LOOKS[code]}>{summaries[code].label}</Mark>,
            <Clients cells={byCode.get(code) ?? []} />,
          ])}
        />
      </section>
      <Install cells={codes.flatMap((code) => byCode.get(code) ?? [])} />
      {groupProblems(cells.flatMap((cell) => summaryOf(cell).problems)).map((places) => (
        <ProblemCard problems={places.flat()} />
      ))}
      <Habits habits={clientHabitsIn(cells.flatMap((cell) => cell.results.slice(0, 1)))} />
    </div>
  );
}

/** Those with one summary. */
function Clients({ cells }: { cells: readonly Cell[] }) {
  const say = messages();
  const reasons = groupBy(cells, reasonFor);
  return (
    <>
      {cells.map((cell, index) => [
        index > 0 && say.lists.comma,
        <Link to={ROUTES.client(cell.client)} id={clientAnchor(cell.client)}>
          {clientLabel(cell.client)}
        </Link>,
        summaryOf(cell).isStale && say.lists.aside(say.states.stale.label.toLowerCase()),
      ])}
      {[...reasons].map(([reason, own]) => (
        <small>
          {reasons.size > 1 && `${say.allOf(own.map(({ client }) => clientLabel(client)))} · `}
          {reason}
        </small>
      ))}
    </>
  );
}

function reasonFor(cell: Cell): string {
  const say = messages();
  const { code, verdict, problems } = summaryOf(cell);
  const wish = code === 'hidden' ? causeIn(cell.layers.listing)?.cause : undefined;
  if (verdict) return (code === 'fails' ? say.verdictLabel : say.verdict)(verdict);
  if (problems[0]) return capitalised(say.clauses(say.shortProblem(problems[0]), say.setting(problems[0])));
  if (code === 'tried' && cell.reached)
    return capitalised(say.clauses(say.seen(cell.reached.seen), say.skillPage.noVerdict));
  return wish ? say.causes[wish].forUser : say.summaries[code].meaning;
}

/** The client in which it does best comes first. */
function Install({ cells }: { cells: readonly Cell[] }) {
  const { skillPage: words } = messages();
  const fullDepth = cells.some((cell) => summaryOf(cell).problems.some(({ seen }) => seen?.cause === 'not-searched'));
  const commands = cells.flatMap(({ skill, client }) => {
    const command = installCommand(skill, client, { fullDepth });
    return command ? { client, command } : [];
  });
  return (
    <section class="card" data-install>
      <h2>{words.install}</h2>
      {commands[0] && (
        <>
          <select aria-label={words.installFor}>
            {commands.map(({ client, command }) => {
              const agent = command.split(' ').at(-1);
              return (
                <option value={client} data-agent={agent === client ? undefined : agent}>
                  {clientLabel(client)}
                </option>
              );
            })}
          </select>
          <Copyable text={commands[0].command} what={words.installCommand} />
        </>
      )}
      <small>{commands[0] ? words.readFirst : words.noCommand}</small>
    </section>
  );
}

/** Problems of one kind: what it means, where it was seen, and what to do. */
function ProblemCard({ problems }: { problems: readonly Problem[] }) {
  const say = messages();
  const [first] = problems;
  if (!first) return null;
  const { forUser, forAuthor } = say.remedy(first);
  const listing =
    first.layer === 'listing' && first.seen && say.vocabulary.listing[first.seen.status as ValueOf<'listing'>];
  return (
    <section class={`card problem ${lookOfProblem(first)}`}>
      <h3>
        <Mark look={lookOfProblem(first)}>{capitalised(say.problem(first))}</Mark>
      </h3>
      <p>
        {problems.map((each, index) => [
          index > 0 && ' · ',
          <ReportLink id={(each.seen?.report ?? each.result.reports.at(-1))?.id ?? ''}>
            <Said>{say.placeOf(each)}</Said>
          </ReportLink>,
          !each.seen && each.verdict && [' ', <VerdictSentence verdict={each.verdict} />],
        ])}
        {listing && <small>{listing.meaning}</small>}
      </p>
      <Facts
        facts={[
          [say.skillPage.forUser, <Sentence>{forUser}</Sentence>],
          [say.skillPage.forAuthor, <Sentence>{forAuthor}</Sentence>],
        ]}
      />
    </section>
  );
}

export function Habits({ habits }: { habits: readonly ClientHabit[] }) {
  const say = messages();
  return (
    <>
      {habits.map((habit) => (
        <p class="notice">
          <Said>{say.habit(habit)}</Said> {say.causes[habit.cause].forUser}
        </p>
      ))}
    </>
  );
}
