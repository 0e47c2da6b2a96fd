import { clientLabel } from '../../format/known-clients.js';
import { FOLDERS, sourceKey } from '../../format/layout.js';
import { groupBy } from '../../format/values.js';
import { SUMMARY_LOOKS } from '../../render/looks.js';
import { excerpt } from '../../render/page.js';
import { isReported, type Problem, type SkillResults, SUMMARIES, summaryOf, sumOf } from '../../results/index.js';
import { Key, SkillLink } from '../components/evidence.js';
import { clientFilter, facetsOf, layerFilters, verdictFilter } from '../components/filters.js';
import { hrefTo, Link, messages, Page } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import {
  ProblemList,
  SummaryCell,
  sourceFilter,
  sourceHeading,
  usualVersion,
  viewFilter,
  worstFirst,
} from '../components/summaries.js';
import { Copyable, Prose, Said, Scroller } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import { aboutOf, type Site } from '../site.js';

/** As many columns as a desktop shows without scrolling. */
const COLUMNS_THAT_FIT = 10;
const ABOUT_CHARACTERS = 140;

export function overviewFiles(site: Site): SiteFile[] {
  const { clients, derived, say } = site;
  const { skills } = derived;
  const cells = skills.flatMap((skill) => skill.cells);
  const byClient = groupBy(cells, (cell) => cell.client);
  const versions = new Map(clients.map((client) => [client, usualVersion(byClient.get(client) ?? [])]));
  const reports = sumOf(skills.map((skill) => skill.reports.length));
  const used = new Set(skills.flatMap((skill) => clients.map((client) => summaryOf(skill.cell(client)).code)));
  const clientLink = (client: string) => <Link to={ROUTES.client(client)}>{clientLabel(client)}</Link>;
  return listingFiles(site, {
    route: ROUTES.overview,
    noun: 'skill',
    items: worstFirst(skills, (skill) => skill.cells),
    searchHint: say.overview.searchHint,
    filters: [
      clientFilter(clients),
      verdictFilter(say),
      sourceFilter(skills),
      ...layerFilters(say),
      viewFilter(
        site,
        cells.flatMap((cell) => summaryOf(cell).problems),
        [
          ['differences', say.overview.differences],
          ['regressions', say.overview.regressions],
        ],
      ),
    ],
    find: (skill) => {
      const [source, differences] = [
        sourceKey(skill.skill.source),
        [...skill.differences, ...differing(skill).map(({ layer }) => layer)],
      ];
      const facets = clients.flatMap((client) => facetsOf(skill.cell(client), differences));
      return { skill, facets: facets.map((facet) => ({ ...facet, source })) };
    },
    heading: (skill) => sourceHeading(skill, clients.length + 1),
    row: (skill) => {
      const about = aboutOf(site, skill);
      return (
        <tr>
          <th>
            <SkillLink skill={skill.skill} />
            {about && (
              <small>
                <Said>{excerpt(about, ABOUT_CHARACTERS)}</Said>
              </small>
            )}
          </th>
          {clients.map((client) => (
            <SummaryCell cell={skill.cell(client)} usual={versions.get(client) ?? null} isLinked />
          ))}
        </tr>
      );
    },
    frame: (rows, isFirst) => (
      <>
        {isFirst && <ProblemList title={say.overview.differences} problems={skills.flatMap(differing)} />}
        <nav class="chips" aria-label={say.overview.clients}>
          {clients.map(clientLink)}
        </nav>
        <Key
          anchor="summaries"
          terms={SUMMARIES.filter((code) => used.has(code)).map((code) => [SUMMARY_LOOKS[code], say.summaries[code]])}
        />
        <Scroller label={say.overview.table}>
          <table class={clients.length <= COLUMNS_THAT_FIT ? 'states matrix fits' : 'states matrix'}>
            <thead>
              <tr>
                <th>{say.overview.skill}</th>
                {clients.map((client) => (
                  <th data-client={client}>
                    {clientLink(client)}
                    <small>{versions.get(client)}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody {...rows} />
          </table>
        </Scroller>
      </>
    ),
    page: (listing) => (
      <Page description={say.overview.description} section={ROUTES.overview}>
        {reports > 0 ? (
          <>
            <h1>{say.overview.title}</h1>
            <p class="lead">{say.overview.lead(skills.filter((skill) => skill.reports.length > 0).length, reports)}</p>
          </>
        ) : (
          <FirstSteps />
        )}
        {skills.length > 0 && listing}
      </Page>
    ),
  });
}

/** A skill's problems on the layers that it gets through in another client. */
function differing({ cells }: SkillResults): Problem[] {
  const isClear = (layer: Problem['layer']) =>
    cells.some(
      (cell) => isReported(cell.layers[layer]) && summaryOf(cell).problems.every((each) => each.layer !== layer),
    );
  return cells.flatMap((cell) => summaryOf(cell).problems).filter(({ layer }) => isClear(layer));
}

function FirstSteps() {
  const { firstSteps: words, frame } = messages();
  return (
    <>
      <h1>{words.title}</h1>
      <p class="lead">
        <Prose links={[hrefTo(ROUTES.method)]}>{words.lead}</Prose>
      </p>
      <div class="columns">
        <section class="card">
          <h2>{words.probe.label}</h2>
          <p>{words.probe.meaning}</p>
          <Copyable text="skill-compat probe ./my-skill --client codex" what={words.probeCommand} />
        </section>
        <section class="card">
          <h2>{words.report.label}</h2>
          <p>{words.report.meaning}</p>
          <p class="actions">
            <Link to={ROUTES.builder} class="button primary">
              {frame.add}
            </Link>
          </p>
        </section>
        <section class="card">
          <h2>{words.plan.label}</h2>
          <p>{words.plan.meaning}</p>
          <Copyable text="skill-compat new battery" what={words.planCommand} />
        </section>
      </div>
      <p class="quiet">
        <Prose>{words.folders(FOLDERS.report, FOLDERS.plan)}</Prose>
      </p>
    </>
  );
}
