// What the overview and a client's page share: skills by source, each in one word, under what is wrong.
import { sourceKey } from '../../format/layout.js';
import { compareText, groupBy } from '../../format/values.js';
import { lookOfProblem, SUMMARY_LOOKS } from '../../render/looks.js';
import { capitalised } from '../../render/page.js';
import {
  type Cell,
  groupProblems,
  type Problem,
  type SkillResults,
  type SummaryCode,
  settingKey,
  skillsWith,
  summaryOf,
} from '../../results/index.js';
import { clientAnchor, ROUTES } from '../routes.js';
import type { Site } from '../site.js';
import { SkillLink, StateCell } from './evidence.js';
import { type Facet, type Filter, facetsOf } from './filters.js';
import { Link, messages } from './layout.js';
import { Mark } from './mark.js';
import { Said } from './text.js';

const LOADS: readonly SummaryCode[] = ['pass', 'works-with-setup', 'listed', 'tried', 'hidden', 'limited'];

/** By source. First come skills that fail in only some clients, then in all, then those that are most often limited. */
export function worstFirst(
  skills: readonly SkillResults[],
  cellsOf: (skill: SkillResults) => readonly Cell[],
): SkillResults[] {
  const weights = new Map(
    skills.map((skill) => {
      const codes = cellsOf(skill).map((cell) => summaryOf(cell).code);
      const count = (code: SummaryCode) => codes.filter((each) => each === code).length;
      const failure = codes.some((code) => LOADS.includes(code)) ? 10_000 : 100;
      return [skill, failure * count('fails') + count('limited')];
    }),
  );
  const weightOf = (skill: SkillResults | undefined) => (skill && weights.get(skill)) ?? 0;
  const sorted = skills.toSorted((a, b) => weightOf(b) - weightOf(a));
  return [...groupBy(sorted, ({ skill }) => sourceKey(skill.source))]
    .sort(([a, one], [b, other]) => weightOf(other[0]) - weightOf(one[0]) || compareText(a, b))
    .flatMap(([, own]) => own);
}

export function sourceFilter(skills: readonly SkillResults[]): Filter {
  const sources = new Set(skills.map(({ skill }) => sourceKey(skill.source)));
  return { name: 'source', options: [...sources].sort(compareText).map((source) => [source, source]), isRare: true };
}

/** The views that are given, one of all problems, and one for each cause that occurs. */
export function viewFilter({ say }: Site, problems: readonly Problem[], views: Filter['options']): Filter {
  const causes = new Set(problems.flatMap(({ seen }) => seen?.cause ?? []));
  const options = [...causes].map((cause) => [cause, say.vocabulary.cause[cause].label] as const);
  return { name: 'view', options: [...views, ['problems', say.clientPage.problems], ...options], isRare: true };
}

/** With `settingFacets`, it lets a count of skills in `ProblemList` lead to just those skills. */
export function settingFilter({ say }: Site, problems: readonly Problem[]): Filter {
  const labels = new Map(problems.map((each) => [settingKey(each), say.setting(each) || say.clientPage.usual]));
  return { name: 'setting', options: [...labels], isRare: true };
}

export function settingFacets(cell: Cell): Facet[] {
  const { verdict = [] } = facetsOf(cell)[0] ?? {};
  return summaryOf(cell).problems.map((problem) => ({
    verdict,
    layer: problem.layer,
    view: ['problems', problem.seen?.cause],
    setting: settingKey(problem),
  }));
}

export const sourceHeading = ({ skill }: SkillResults, columns: number) => (
  <tr data-heading>
    <th colspan={columns}>
      <Said>{sourceKey(skill.source)}</Said>
    </th>
  </tr>
);

/** The version that most of these cells rest on. The others name theirs. */
export function usualVersion(cells: readonly Cell[]): string | null {
  const versions = [...groupBy(cells, (cell) => summaryOf(cell).version)];
  return versions.sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? null;
}

export function SummaryCell({ cell, usual, isLinked }: { cell: Cell; usual: string | null; isLinked?: boolean }) {
  const say = messages();
  const { code, problems, isStale, version } = summaryOf(cell);
  const [problem] = problems;
  const isReported = cell.results.length > 0;
  const { label } = say.summaries[code];
  const notes = [
    problem && say.shortProblem(problem),
    problem?.route && say.setting({ model: null, route: problem.route }),
    code !== 'fails' && Boolean(problem?.model) && say.overview.someModels,
    code === 'tried' && cell.reached && say.layerBrief(cell.reached),
    cell.regressions.some(({ recoveredIn }) => !recoveredIn) && say.overview.regressed,
    isReported && version !== usual && say.version(version),
  ];
  return (
    <StateCell look={SUMMARY_LOOKS[code]} isStale={isStale} notes={notes}>
      {isLinked && isReported ? (
        <Link to={`${ROUTES.skill(cell.skill)}#${clientAnchor(cell.client)}`}>{label}</Link>
      ) : (
        label
      )}
    </StateCell>
  );
}

/** More would push the table off the first screen. */
const MOST_KINDS = 4;
const MOST_NAMES = 2;

/** Problems by cause, and then by where. It gives way to the results of a search. */
export function ProblemList({ title, problems }: { title: string; problems: readonly Problem[] }) {
  const kinds = groupProblems(problems);
  if (kinds.length === 0) return null;
  // The commonest limit reaches far more readers than the rarest failure, so both kinds get room.
  const bySize = kinds.toSorted((a, b) => b.flat().length - a.flat().length);
  const shown = new Set(
    [...kinds.slice(0, MOST_KINDS / 2), ...bySize]
      .filter((kind, at, all) => all.indexOf(kind) === at)
      .slice(0, MOST_KINDS),
  );
  const rest = kinds.filter((kind) => !shown.has(kind));
  return (
    <section class="card problems">
      <h2>{title}</h2>
      <ul>{kinds.filter((kind) => shown.has(kind)).map(problemItem)}</ul>
      {rest.length > 0 && (
        <details>
          <summary>{messages().overview.rarer(rest.length)}</summary>
          <ul>{rest.map(problemItem)}</ul>
        </details>
      )}
    </section>
  );
}

function problemItem(places: Problem[][]) {
  const first = places[0]?.[0];
  return (
    first && (
      <li>
        <Mark look={lookOfProblem(first)}>{capitalised(messages().problem(first))}</Mark>
        <p>{places.map(place)}</p>
      </li>
    )
  );
}

function place(problems: Problem[]) {
  const say = messages();
  const [first] = problems;
  if (!first) return null;
  const skills = skillsWith(problems);
  const client = first.result.client.name;
  const filter = { view: first.seen?.cause ?? 'problems', layer: first.layer, setting: settingKey(first) };
  return (
    <span>
      <Said>{say.placeOf(first)}</Said>{' '}
      {skills.length > MOST_NAMES ? (
        <Link to={`${ROUTES.client(client)}?${new URLSearchParams(filter)}`}>
          {say.counted(skills.length, 'skill')}
        </Link>
      ) : (
        skills.map((skill, index) => [
          index > 0 && say.lists.comma,
          <SkillLink skill={skill} anchor={clientAnchor(client)} />,
        ])
      )}
    </span>
  );
}
