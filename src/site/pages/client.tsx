import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import { compareVersions } from '../../format/versions.js';
import * as say from '../../messages/en/results.js';
import { plural } from '../../messages/en/words.js';
import type { Cell } from '../../results/index.js';
import {
  EVIDENCE_FILTERS,
  facetOf,
  Key,
  LAYER_LABELS,
  LayerCell,
  SkillLink,
  VerdictMark,
} from '../components/evidence.js';
import { Link, Page } from '../components/layout.js';
import { listingFiles } from '../components/listing.js';
import { Headings, Said, Scroller } from '../components/text.js';
import { rowData } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { clientAnchor, ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export function clientFiles(site: Site): SiteFile[] {
  const reported = groupBy(
    site.derived.skills.flatMap((skill) => skill.cells),
    (cell) => cell.client,
  );
  return site.clients.flatMap((client) => {
    const cells = reported.get(client) ?? [];
    const label = clientLabel(client);
    return listingFiles(site, {
      route: ROUTES.client(client),
      noun: 'skill',
      items: cells,
      searchHint: 'A skill, its source or a version',
      filters: EVIDENCE_FILTERS,
      row: (cell) => <Row cell={cell} />,
      frame: (rows) => (
        <>
          <Key />
          <Scroller label="Skills">
            <table class="layers stacks">
              <Headings names={['Skill', ...LAYER_LABELS, 'Verdict']} />
              <tbody {...rows} />
            </table>
          </Scroller>
        </>
      ),
      page: (listing) => (
        <Page title={label} description={`What happened when Agent Skills were tried in ${label}.`}>
          <p class="eyebrow">Client</p>
          <h1>{label}</h1>
          <p class="lead">
            <Said>{summaryOf(cells)}</Said> A skill that is not listed here is untested.
          </p>
          <p class="actions">
            <Link to={`${ROUTES.queue}?client=${encodeURIComponent(client)}`} class="button">
              What to test in {label}
            </Link>
            <Link to={ROUTES.clientJson(client)} class="button">
              JSON
            </Link>
          </p>
          {cells.length > 0 && listing}
        </Page>
      ),
    });
  });
}

function summaryOf(cells: readonly Cell[]): string {
  if (cells.length === 0) return 'Nobody has reported on this client yet.';
  const results = cells.flatMap((cell) => cell.results);
  const versions = [...new Set(results.flatMap(({ client }) => client.version ?? []))].sort(compareVersions);
  const span =
    versions.length > 1 ? `versions ${versions[0]} to ${versions.at(-1)}` : `version ${versions[0] ?? 'unknown'}`;
  const reports = results.flatMap((result) => result.reports).length;
  return `The newest evidence on each layer, from ${plural(reports, 'report')} on ${span}.`;
}

function Row({ cell }: { cell: Cell }) {
  const { judged, regressions } = cell;
  const views = Object.values(cell.layers);
  const texts = [cell.skill.name, cell.skill.source, ...views.map(({ version }) => version ?? '')];
  return (
    <tr
      {...rowData(
        texts,
        views.map((view) => facetOf(cell.client, view)),
      )}
    >
      <th scope="row">
        <SkillLink skill={cell.skill} anchor={clientAnchor(cell.client)} />
        <small>
          <Said>{cell.skill.source}</Said>
        </small>
      </th>
      {views.map((view) => (
        <LayerCell view={view} withVersion />
      ))}
      <td data-label="Verdict">
        {judged && <VerdictMark verdict={judged.verdict} />}
        {judged && cell.results.length > 1 && (
          <small>
            <Said>{say.version(judged.client.version)}</Said>
          </small>
        )}
        {regressions.length > 0 && <small>{plural(regressions.length, 'regression')}</small>}
      </td>
    </tr>
  );
}
