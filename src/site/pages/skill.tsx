import { dayOf } from '../../format/dates.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { proposeTaskLink } from '../../forms/links.js';
import { capitalised } from '../../render/page.js';
import {
  type Cell,
  companyOf,
  isGood,
  layersOf,
  observe,
  type Result,
  routeOf,
  type SkillResults,
} from '../../results/index.js';
import { badgeClients, skillBadgeOf } from '../badge.js';
import { Answer } from '../components/answer.js';
import {
  LayerCells,
  LayerTable,
  lookOfVerdict,
  ReportLink,
  SourceLink,
  StaleMark,
  StateCell,
} from '../components/evidence.js';
import { FEW, Few, Rest } from '../components/few.js';
import { clientFilter } from '../components/filters.js';
import { currentSite, hrefTo, Link, messages, Page } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import { Mark } from '../components/mark.js';
import { ResultDetail } from '../components/result.js';
import { Copyable, Headings, Said } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { builderFor, ROUTES } from '../routes.js';
import { aboutOf, type Site, spellingsOf } from '../site.js';

export function skillFiles(site: Site): SiteFile[] {
  const { skillPage: words, filters } = site.say;
  return site.derived.skills.flatMap((each) => {
    const { skill } = each;
    const reports = [...each.withdrawn, ...each.reports].reverse();
    const about = aboutOf(site, each);
    const own = new Set(badgeClients(site, each));
    const cells = site.clients.filter((client) => own.has(client)).map((client) => each.cell(client));
    return spellingsOf(each).flatMap((spelling) =>
      listingFiles(site, {
        route: ROUTES.skill(spelling),
        noun: 'report',
        items: reports,
        searchHint: words.searchHint,
        filters: [clientFilter([...new Set(reports.map(({ client }) => client.name))].sort())],
        find: ({ client, skill: { digest, commit } }) => ({
          facets: [{ client: client.name }],
          texts: [client.os, digest?.slice(7, 19), commit?.slice(0, 12)],
        }),
        row: (report) => reportRow(report, each),
        frame: (rows) => (
          <table class="plain">
            <Headings names={[words.tested, filters.client.label, words.seen]} />
            <tbody {...rows} />
          </table>
        ),
        page: (listing, isFirst) => (
          <Page title={skill.name} description={about ?? words.description(skill.name, skill.source)}>
            <p class="eyebrow">
              {words.from} <SourceLink source={skill.source} />
            </p>
            <h1>
              <Said>{skill.name}</Said>
            </h1>
            {about && (
              <p class="lead">
                <Said>{about}</Said>
              </p>
            )}
            {isFirst && <Answer cells={cells} />}
            {isFirst && each.reports.length > 0 && <Evidence cells={cells} />}
            {isFirst && <Plans skill={each} />}
            <h2 id="reports">{words.reports}</h2>
            {reports.length > 0 ? listing : <p>{words.noReports}</p>}
            <p class="actions">
              <Link to={builderFor(skill)} class="button">
                {site.say.frame.add}
              </Link>
              <Link to={ROUTES.skillJson(skill)} class="button">
                JSON
              </Link>
            </p>
            {isFirst && <Badges skill={each} />}
          </Page>
        ),
      }),
    );
  });
}

/** Probes add a version almost daily, and must not push the versions with runs, or a cell's own evidence, off the page. */
function versionsToShow({ results, layers, judged }: Cell): Result[] {
  const withRuns = results.filter(({ reports }) => reports.some(({ runs }) => runs?.length));
  const shown = new Set([...results.slice(0, FEW), ...withRuns.slice(0, FEW), judged]);
  const cited = new Set(Object.values(layers).map(({ version }) => version));
  return results.filter((result) => shown.has(result) || cited.has(result.client.version));
}

function Evidence({ cells }: { cells: readonly Cell[] }) {
  const say = messages();
  const results = cells.flatMap(versionsToShow);
  return (
    <>
      <h2>{say.skillPage.evidence}</h2>
      <LayerTable label={say.skillPage.versions} first={say.filters.client.label}>
        <tbody>
          {results.map((result) => (
            <tr>
              <th>{say.client(result.client)}</th>
              <LayerCells layers={layersOf([result])} usual={result.client.version} />
              <StateCell look={lookOfVerdict(result.verdict)} isStale={lookOfVerdict(result.verdict) === 'stale'}>
                {say.verdicts[result.verdict.status].label}
              </StateCell>
            </tr>
          ))}
        </tbody>
      </LayerTable>
      <Rest left={cells.flatMap((cell) => cell.results).length - results.length} noun="version" />
      <Few of={cells.flatMap((cell) => cell.regressions)} noun="regression">
        {(regression) => (
          <p class="notice">
            <Mark look="mixed">
              <strong>
                {clientLabel(regression.client)} · {say.skillPage.regressionAt(say.layers[regression.layer].label)}
              </strong>
              <Said>{say.regression(regression)}</Said>
            </Mark>
          </p>
        )}
      </Few>
      {results.map((result) => (
        <ResultDetail result={result} />
      ))}
    </>
  );
}

function Plans({ skill }: { skill: SkillResults }) {
  const { repository, say } = currentSite();
  return (
    <>
      <h2 id="plans">{say.skillPage.plans}</h2>
      {skill.plans.length === 0 && <p>{say.skillPage.noPlans}</p>}
      {skill.plans.map((plan) => (
        <p>
          <Link to={ROUTES.plan(plan.id)}>
            <Said>{plan.title}</Said>
          </Link>{' '}
          <small>{say.planSize(plan)}</small>
        </p>
      ))}
      {repository && (
        <a class="button" href={proposeTaskLink(repository, skill.skill)}>
          {say.queuePage.propose}
        </a>
      )}
    </>
  );
}

function reportRow(report: Report, { history }: SkillResults) {
  const say = messages();
  const { id, client, reporter, withdrawn } = report;
  const setting = say.setting({ model: client.model ?? null, company: companyOf(report), route: routeOf(report) });
  const seen = observe([report], history);
  const counted = seen.filter(({ run, count }) => run || count === 'blocked');
  // A layer that went well goes without saying once a later one was reached.
  const probed = seen.filter((each) => !counted.includes(each) && (!isGood(each) || each === seen.at(-1)));
  const words = say.clauses(...probed.map(({ count, status }) => say.status(count, status)), say.seen(counted));
  return (
    <tr>
      <td>
        <ReportLink id={id}>{dayOf(report.testedAt)}</ReportLink>
        {reporter && <small>{reporter}</small>}
      </td>
      <td>
        {say.client(client)}
        {setting && <small>{setting}</small>}
      </td>
      <td>
        {withdrawn ? say.skillPage.withdrawn : capitalised(words) || say.skillPage.nothingCounts}
        {!withdrawn && <StaleMark reasons={history.stale([report])} />}
      </td>
    </tr>
  );
}

function Badges({ skill }: { skill: SkillResults }) {
  const { skillPage: words, filters } = messages();
  const { label, message } = skillBadgeOf(skill);
  return (
    <section data-badge>
      <h2 id="badges">{words.badges}</h2>
      <p class="actions">
        <select aria-label={words.badgeFor}>
          <option value="">{filters.client.any}</option>
          {badgeClients(currentSite(), skill).map((client) => (
            <option value={ROUTES.badge(skill.skill, client).split('/').at(-1)}>{clientLabel(client)}</option>
          ))}
        </select>
        <img src={hrefTo(ROUTES.skillBadge(skill.skill))} alt={`${label}: ${message}`} height="20" />
      </p>
      <Copyable text="" what={words.badgeMarkdown} />
    </section>
  );
}
