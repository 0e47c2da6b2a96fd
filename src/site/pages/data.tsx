import { clientLabel } from '../../format/known-clients.js';
import { PUBLISHED_INDEX } from '../../results/index.js';
import { hrefTo, Link, Page, pageFile } from '../components/layout.js';
import { Copyable, Headings, Prose, Scroller } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES, type SchemaName } from '../routes.js';
import type { Site } from '../site.js';

export const dataFiles = (site: Site): SiteFile[] => [pageFile(site, ROUTES.data, () => <DataPage site={site} />)];

function DataPage({ site }: { site: Site }) {
  const words = site.say.dataPage;
  const skill = site.derived.skills[0]?.skill;
  const [client] = site.clients;
  const [report] = site.registry.reports;
  const documents: [what: string, example: string | undefined, schema?: SchemaName][] = [
    [words.index, ROUTES.catalogueJson, 'index'],
    [words.skill, skill && ROUTES.skillJson(skill), 'skill'],
    [words.client, client && ROUTES.clientJson(client), 'client'],
    [words.queue, ROUTES.queueJson, 'queue'],
    [words.report, report && ROUTES.reportJson(report.id), 'report'],
    [words.registry, PUBLISHED_INDEX],
  ];
  return (
    <Page title={site.say.frame.data} description={words.description} section={ROUTES.data}>
      <h1>{words.title}</h1>
      <p class="lead">{words.lead}</p>
      <Scroller label={words.table}>
        <table class="stacks">
          <Headings names={words.columns} />
          <tbody>
            {documents.map(([what, example, schema]) => (
              <tr>
                <th scope="row">{what}</th>
                <td>
                  {example ? (
                    <Link to={example}>
                      <code>{example}</code>
                    </Link>
                  ) : (
                    words.noneYet
                  )}
                </td>
                <td>{schema && <Link to={ROUTES.schema(schema)}>{`${schema}.schema.json`}</Link>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="quiet">
        <Prose links={[hrefTo(ROUTES.schema('plan')), hrefTo(ROUTES.schema('config'))]}>{words.schemas}</Prose>
      </p>
      <div class="article">
        <h2>{words.terminal}</h2>
        <p>{words.terminalText}</p>
        <div data-address={hrefTo('')}>
          <Copyable text="skill-compat query --root SITE_ADDRESS" what={words.command} />
        </div>
        <h2>{words.readme}</h2>
        <p>{words.readmeText}</p>
        <Copyable text={'<!-- skill-compat:start -->\n<!-- skill-compat:end -->'} what={words.twoLines} />
        <div data-address={hrefTo('')}>
          <Copyable text="skill-compat query SKILL --root SITE_ADDRESS --readme README.md" what={words.readmeCommand} />
        </div>
        <h2>{site.say.overview.clients}</h2>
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
