import { clientLabel } from '../../format/known-clients.js';
import { PUBLISHED_INDEX } from '../../results/index.js';
import { Link, Page, pageFile } from '../components/layout.js';
import { Copyable, Headings, Scroller } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES, type SchemaName } from '../routes.js';
import type { Site } from '../site.js';

export const dataFiles = (site: Site): SiteFile[] => [pageFile(site, ROUTES.data, () => <DataPage site={site} />)];

function DataPage({ site }: { site: Site }) {
  const skill = site.derived.skills[0]?.skill;
  const [client] = site.clients;
  const [report] = site.registry.reports;
  const documents: [what: string, example: string | undefined, schema?: SchemaName][] = [
    ['Every skill and client, with their addresses', ROUTES.catalogueJson, 'index'],
    ["A skill's results", skill && ROUTES.skillJson(skill), 'skill'],
    ["A client's results", client && ROUTES.clientJson(client), 'client'],
    ['The queue', ROUTES.queueJson, 'queue'],
    ['A report', report && ROUTES.reportJson(report.id), 'report'],
    ['The whole registry', PUBLISHED_INDEX],
  ];
  return (
    <Page title="Data" description="The results as JSON, with schemas and badges." section={ROUTES.data}>
      <h1>Data and badges</h1>
      <p class="lead">
        Everything on this site is also static JSON. Addresses stay where they are as the registry grows. Version 1 may
        gain fields, and loses none.
      </p>
      <Scroller label="JSON files">
        <table class="stacks">
          <Headings names={['What', 'Example', 'JSON Schema']} />
          <tbody>
            {documents.map(([what, example, schema]) => (
              <tr>
                <th scope="row">{what}</th>
                <td class="washed">
                  {example ? (
                    <Link to={example}>
                      <code>{example}</code>
                    </Link>
                  ) : (
                    'None yet'
                  )}
                </td>
                <td>{schema && <Link to={ROUTES.schema(schema)}>{schema}</Link>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="quiet">
        There are schemas for a <Link to={ROUTES.schema('plan')}>plan</Link> and for the{' '}
        <Link to={ROUTES.schema('config')}>configuration</Link> too.
      </p>
      <div class="article">
        <h2>In a terminal</h2>
        <p>The command line reads this site as it reads a folder, and prints a table, JSON, CSV or Markdown.</p>
        <div data-address>
          <Copyable text="skill-compat query --root SITE_ADDRESS" what="the command" />
        </div>
        <h2>In a README</h2>
        <p>
          Each skill's page ends with a badge for each client, and its Markdown. A badge names the version and the layer
          that was reached. For a table, put these two lines in the README, and run the command whenever it should be
          brought up to date.
        </p>
        <Copyable text={'<!-- skill-compat:start -->\n<!-- skill-compat:end -->'} what="the two lines" />
        <div data-address>
          <Copyable text="skill-compat query SKILL --root SITE_ADDRESS --readme README.md" what="the README command" />
        </div>
        <h2>Clients</h2>
        <p class="actions">
          {site.clients.map((each) => (
            <Link to={ROUTES.client(each)} class="button">
              {clientLabel(each)}
            </Link>
          ))}
        </p>
      </div>
    </Page>
  );
}
