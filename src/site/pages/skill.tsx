import { dayOf } from '../../format/dates.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { termOf } from '../../format/vocabulary.js';
import { proposeTaskLink } from '../../forms/links.js';
import * as say from '../../messages/en/results.js';
import { allOf, plural } from '../../messages/en/words.js';
import { capitalised } from '../../render/page.js';
import { type Cell, layersOf, observe, type Result, type SkillResults } from '../../results/index.js';
import { badgeClients, badgeOf } from '../badge.js';
import {
  clientFilter,
  Key,
  LAYER_LABELS,
  LayerCell,
  ReportLink,
  SourceLink,
  StaleMark,
  VerdictMark,
} from '../components/evidence.js';
import { FEW, Few, Rest } from '../components/few.js';
import { currentSite, hrefTo, Link, Page } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import { Mark } from '../components/mark.js';
import { Matrix, MatrixCells } from '../components/matrix.js';
import { ResultDetail } from '../components/result.js';
import { Copyable, Headings, Said, Scroller } from '../components/text.js';
import { rowData, tag } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { builderFor, clientAnchor, ROUTES } from '../routes.js';
import type { Site } from '../site.js';
import { spellingsOf } from '../site.js';

export function skillFiles(site: Site): SiteFile[] {
  return site.derived.skills.flatMap((each) => {
    const { skill } = each;
    const reports = [...each.withdrawn, ...each.reports].reverse();
    return spellingsOf(each).flatMap((spelling) =>
      listingFiles(site, {
        route: ROUTES.skill(spelling),
        noun: 'report',
        items: reports,
        searchHint: 'A version, model, OS, digest or reporter',
        filters: [clientFilter([...new Set(reports.map(({ client }) => client.name))].sort())],
        row: (report) => <ReportRow report={report} skill={each} />,
        frame: (rows) => (
          <Scroller label="Reports">
            <table class="stacks">
              <Headings names={['Tested', 'Client', 'What was seen', 'Origin']} />
              <tbody {...rows} />
            </table>
          </Scroller>
        ),
        page: (listing, isFirst) => (
          <Page
            title={skill.name}
            description={`What happened when ${skill.name} from ${skill.source} was tried in each client.`}
          >
            <p class="eyebrow">
              Skill from <SourceLink source={skill.source} />
            </p>
            <h1>
              <Said>{skill.name}</Said>
            </h1>
            {isFirst && <Evidence skill={each} />}
            <h2 id="reports">Reports</h2>
            {reports.length > 0 ? listing : <p>Nobody has reported on this skill yet.</p>}
            {isFirst && <Badges skill={each} />}
          </Page>
        ),
      }),
    );
  });
}

function Evidence({ skill }: { skill: SkillResults }) {
  const site = currentSite();
  const own = new Set(badgeClients(site, skill));
  const clients = site.clients.filter((client) => own.has(client));
  const { differences } = skill;
  return (
    <>
      <p class="actions">
        <Link to={builderFor(skill.skill)} class="button">
          Add a report
        </Link>
        <Link to={ROUTES.skillJson(skill.skill)} class="button">
          JSON
        </Link>
      </p>
      <Key />
      <Matrix clients={clients}>
        <tbody>
          <tr>
            <MatrixCells skill={skill} clients={clients}>
              Newest evidence
              <small>From {plural(skill.reports.length, 'report')}</small>
              {differences.length > 0 && (
                <small>
                  Clients differ on: {allOf(differences.map((layer) => say.layers[layer].label.toLowerCase()))}
                </small>
              )}
            </MatrixCells>
          </tr>
        </tbody>
      </Matrix>
      {clients.map((client) => skill.cell(client).results.length > 0 && <ClientSection cell={skill.cell(client)} />)}
      <h2 id="plans">Planned tasks</h2>
      {skill.plans.length === 0 && <p>No tasks are published for this skill yet.</p>}
      {skill.plans.map((plan) => (
        <p>
          <Link to={ROUTES.plan(plan.id)}>
            <Said>{plan.title}</Said>
          </Link>{' '}
          <small>{plural(plan.tasks.length, 'task')}</small>
        </p>
      ))}
      {site.repository && (
        <p class="actions">
          <a class="button" href={proposeTaskLink(site.repository, skill.skill)}>
            Propose a task
          </a>
        </p>
      )}
    </>
  );
}

/** Probes add a version almost daily, and must not push the versions with runs, or a cell's own evidence, off the page. */
function versionsToShow({ results, layers, judged }: Cell): Result[] {
  const withRuns = results.filter(({ reports }) => reports.some(({ runs }) => runs?.length));
  const shown = new Set([...results.slice(0, FEW), ...withRuns.slice(0, FEW), judged]);
  const cited = new Set(Object.values(layers).map(({ version }) => version));
  return results.filter((result) => shown.has(result) || cited.has(result.client.version));
}

function ClientSection({ cell }: { cell: Cell }) {
  const results = versionsToShow(cell);
  const label = clientLabel(cell.client);
  return (
    <>
      <h2 id={clientAnchor(cell.client)}>In {label}</h2>
      <Scroller label={`Versions of ${label}`}>
        <table class="layers stacks">
          <Headings names={['Version', ...LAYER_LABELS, 'Verdict']} />
          <tbody>
            {results.map((result) => (
              <tr>
                <th scope="row">
                  <Said>{say.version(result.client.version)}</Said>
                  <small>
                    <ReportLink id={result.reports.at(-1)?.id ?? ''}>
                      <time>{dayOf(result.lastTestedAt)}</time>
                    </ReportLink>
                    {result.reports.length > 1 && `, ${result.reports.length} reports`}
                  </small>
                </th>
                {Object.values(layersOf([result])).map((view) => (
                  <LayerCell view={view} />
                ))}
                <td data-label="Verdict">
                  <VerdictMark verdict={result.verdict} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Rest left={cell.results.length - results.length} noun="version" />
      <Few of={cell.regressions} noun="regression">
        {(regression) => (
          <p class="notice">
            <Mark look="mixed">
              <strong>Regression at “{say.layers[regression.layer].label}”:</strong>{' '}
              <Said>{say.regression(regression)}</Said>.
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

function ReportRow({ report, skill: { history } }: { report: Report; skill: SkillResults }) {
  const { id, client, origin, reporter, skill } = report;
  const setting = [client.os && termOf('os', client.os).label, client.model].filter(Boolean).join(', ');
  const words = capitalised(say.seen(observe([report], history))) || 'Nothing that counts';
  const texts = [id, say.client(client), setting, skill.digest, skill.commit, reporter];
  return (
    <tr {...rowData(texts, [[tag('client', client.name)]])}>
      <th scope="row">
        <ReportLink id={id}>
          <time>{dayOf(report.testedAt)}</time>
        </ReportLink>
      </th>
      <td class="washed">
        <Said>{say.client(client)}</Said>
        <small>
          <Said>{setting}</Said>
        </small>
      </td>
      <td class="washed">
        {report.withdrawn ? 'Withdrawn, and counted nowhere' : words}

        <small>{!report.withdrawn && <StaleMark reasons={history.stale([report])} />}</small>
      </td>
      <td>
        {origin && termOf('originKind', origin.kind).label}
        <small>{reporter}</small>
      </td>
    </tr>
  );
}

function Badges({ skill }: { skill: SkillResults }) {
  return (
    <>
      <h2 id="badges">Badges</h2>
      <p class="quiet">
        Each names the version and the layer that was reached, and changes when the evidence does. For a table in a
        README, see <Link to={ROUTES.data}>Data</Link>.
      </p>
      {badgeClients(currentSite(), skill).map((client) => {
        const { label, message } = badgeOf(skill.cell(client));
        const route = hrefTo(ROUTES.badge(skill.skill, client));
        return (
          <div class="badge" data-badge={clientAnchor(client)}>
            <a href={route} title={clientLabel(client)}>
              <img src={route} alt={`${label}: ${message}`} height="20" />
            </a>
            <details class="needs-script">
              <summary>Markdown</summary>
              <Copyable text="" what={`the Markdown for ${clientLabel(client)}`} />
            </details>
          </div>
        );
      })}
    </>
  );
}
