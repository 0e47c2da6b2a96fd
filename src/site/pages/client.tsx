import { clientLabel, isKnownClient } from '../../format/known-clients.js';
import { sourceKey } from '../../format/layout.js';
import type { Look } from '../../render/looks.js';
import { clientHabitsIn, summaryOf, sumOf } from '../../results/index.js';
import { Habits } from '../components/answer.js';
import { Key, LayerCells, LayerTable, SkillLink } from '../components/evidence.js';
import { facetsOf, layerFilters, verdictFilter } from '../components/filters.js';
import { Link, Page } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import {
  ProblemList,
  SummaryCell,
  settingFacets,
  settingFilter,
  sourceFilter,
  sourceHeading,
  usualVersion,
  viewFilter,
  worstFirst,
} from '../components/summaries.js';
import { canRun } from '../components/task.js';
import { Said } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { clientAnchor, ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export const clientFiles = (site: Site): SiteFile[] => site.clients.flatMap((client) => filesOfClient(site, client));

function filesOfClient(site: Site, client: string): SiteFile[] {
  const { say } = site;
  const words = say.clientPage;
  const skills = site.derived.skills.filter((skill) => skill.cell(client).results.length > 0);
  const cells = skills.map((skill) => skill.cell(client));
  const results = cells.flatMap((cell) => cell.results);
  const problems = cells.flatMap((cell) => summaryOf(cell).problems);
  const [label, usual, habits] = [clientLabel(client), usualVersion(cells), clientHabitsIn(results)];
  const reports = sumOf(results.map((result) => result.reports.length));
  const used = new Set<string>(cells.flatMap((cell) => Object.values(cell.layers).map(({ state }) => state)));
  return listingFiles(site, {
    route: ROUTES.client(client),
    noun: 'skill',
    items: worstFirst(skills, (skill) => [skill.cell(client)]),
    searchHint: say.overview.searchHint,
    filters: [
      verdictFilter(say),
      sourceFilter(skills),
      ...layerFilters(say),
      viewFilter(site, problems, []),
      ...(problems.length > 0 ? [settingFilter(site, problems)] : []),
    ],
    find: (skill) => ({
      skill,
      texts: Object.values(skill.cell(client).layers).map(({ version }) => version ?? undefined),
      facets: [facetsOf, settingFacets]
        .flatMap((of) => of(skill.cell(client)))
        .map((facet) => ({ ...facet, source: sourceKey(skill.skill.source) })),
    }),
    heading: (skill) => sourceHeading(skill, 7),
    row: (skill) => (
      <tr>
        <th>
          <SkillLink skill={skill.skill} anchor={clientAnchor(client)} />
        </th>
        <LayerCells layers={skill.cell(client).layers} usual={usual} />
        <SummaryCell cell={skill.cell(client)} usual={usual} />
      </tr>
    ),
    frame: (rows, isFirst) => (
      <>
        {isFirst && <ProblemList title={words.problems} problems={problems} />}
        <Key
          anchor="marks"
          terms={Object.entries(say.states).flatMap(([state, term]) =>
            used.has(state) ? [[state as Look, term] as const] : [],
          )}
        />
        <LayerTable label={say.frame.skills} first={say.overview.skill}>
          <tbody {...rows} />
        </LayerTable>
      </>
    ),
    page: (listing) => (
      <Page title={label} description={words.description(label)}>
        <p class="eyebrow">{say.filters.client.label}</p>
        <h1>{label}</h1>
        <p class="lead">
          <Said>
            {reports > 0 ? words.lead(reports, say.client({ name: client, version: usual })) : words.noReports}
          </Said>
        </p>
        {isKnownClient(client) && !canRun(client) && <p class="notice">{words.neverStarted}</p>}
        <Habits habits={habits} />
        <p class="actions">
          <Link to={`${ROUTES.queue}?client=${encodeURIComponent(client)}`} class="button">
            {words.whatToTest(label)}
          </Link>
          <Link to={ROUTES.clientJson(client)} class="button">
            JSON
          </Link>
        </p>
        {cells.length > 0 && listing}
      </Page>
    ),
  });
}
