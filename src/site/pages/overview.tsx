import { FOLDERS } from '../../format/layout.js';
import * as say from '../../messages/en/results.js';
import { allOf, plural } from '../../messages/en/words.js';
import type { SkillResults } from '../../results/index.js';
import { clientFilter, EVIDENCE_FILTERS, facetOf, Key, SkillLink } from '../components/evidence.js';
import { Link, Page } from '../components/layout.js';
import { type Filter, listingFiles } from '../components/listing.js';
import { Matrix, MatrixCells } from '../components/matrix.js';
import { Copyable, Said } from '../components/text.js';
import { rowData, tag } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import type { Site } from '../site.js';

const DESCRIPTION = 'What happened when each Agent Skill was tried in each agent client, with the evidence.';

const VIEWS: Filter = {
  name: 'view',
  label: 'Show',
  any: 'All skills',
  options: [
    ['differences', 'Where clients differ'],
    ['regressions', 'Regressions'],
  ],
};

export function overviewFiles(site: Site): SiteFile[] {
  const { clients, derived } = site;
  const reports = derived.skills.flatMap((skill) => skill.reports).length;
  return listingFiles(site, {
    route: ROUTES.overview,
    noun: 'skill',
    items: derived.skills,
    searchHint: 'A skill or its source',
    filters: [clientFilter(clients), ...EVIDENCE_FILTERS, VIEWS],
    row: (skill) => <Row skill={skill} clients={clients} />,
    frame: (rows) => (
      <>
        <Key />
        <Matrix clients={clients}>
          <tbody {...rows} />
        </Matrix>
      </>
    ),
    page: (listing) => (
      <Page description={DESCRIPTION} section={ROUTES.overview}>
        {reports > 0 ? <Introduction reports={reports} /> : <FirstSteps />}
        {derived.skills.length > 0 && listing}
      </Page>
    ),
  });
}

function Row({ skill, clients }: { skill: SkillResults; clients: readonly string[] }) {
  const { name, source } = skill.skill;
  const { differences } = skill;
  const facets = clients.flatMap((client) => {
    const { layers, regressions } = skill.cell(client);
    return Object.values(layers).map((view) => [
      ...facetOf(client, view),
      ...(differences.includes(view.layer) ? [tag('view', 'differences')] : []),
      ...(regressions.some(({ layer }) => layer === view.layer) ? [tag('view', 'regressions')] : []),
    ]);
  });
  return (
    <tr {...rowData([name, source], facets)}>
      <MatrixCells skill={skill} clients={clients}>
        <SkillLink skill={skill.skill} />
        <small>
          <Said>{source}</Said>
        </small>
      </MatrixCells>
    </tr>
  );
}

function Introduction({ reports }: { reports: number }) {
  return (
    <>
      <h1>Does this skill work in my client?</h1>
      <p class="lead">
        What happened when it was tried, from {plural(reports, 'report')}. Each layer needs its own evidence: installed
        does not mean selected, and selected does not mean finished. Open a cell to see how we know.
      </p>
    </>
  );
}

function FirstSteps() {
  return (
    <>
      <h1>No reports yet</h1>
      <p class="lead">
        This registry will show what happened when an Agent Skill was tried in an agent client: whether it was{' '}
        {allOf(Object.values(say.layers).map(({ label }) => label.toLowerCase()))}. Here are three ways to start.{' '}
        <Link to={ROUTES.method}>Read the method</Link>
      </p>
      <div class="columns">
        <section class="card">
          <h2>Probe a skill</h2>
          <p>See whether it installs and is offered to the model. That needs no account.</p>
          <Copyable text="skill-compat probe ./my-skill --client codex" what="the probe command" />
        </section>
        <section class="card">
          <h2>Report what you saw</h2>
          <p>Tried a skill already? One task and one run are enough, and a failure counts.</p>
          <p class="actions">
            <Link to={ROUTES.builder} class="button primary">
              Add a report
            </Link>
          </p>
        </section>
        <section class="card">
          <h2>Publish a plan</h2>
          <p>Write the tasks and their checks first, so that anyone can run them.</p>
          <Copyable text="skill-compat new battery" what="the command for a plan" />
        </section>
      </div>
      <p class="quiet">
        Reports are files in <code>{FOLDERS.report}/</code>, and plans in <code>{FOLDERS.plan}/</code>. They show here
        when the site is next built.
      </p>
    </>
  );
}
