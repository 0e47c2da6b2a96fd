import { BUILDER_MESSAGES } from '../../messages/builder.js';
import type { BuilderRegistry } from '../browser/builder/check.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { Copyable } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export const builderFiles = (site: Site): SiteFile[] => [pageFile(site, ROUTES.builder, () => <BuilderPage />)];

export function builderData({ registry: { config, plans }, derived, repository }: Site): SiteFile[] {
  const known: BuilderRegistry = { config, plans, skills: derived.skills.map(({ skill }) => skill), repository };
  return [{ path: ROUTES.asset('registry.js'), text: () => `window.registry=${JSON.stringify(known)};\n` }];
}

function BuilderPage() {
  const { language, repository } = currentSite();
  const { page, theCommand } = BUILDER_MESSAGES[language].builder;
  return (
    <Page
      title={page.title}
      description={page.description}
      section={ROUTES.builder}
      scripts={['registry.js', 'builder.js']}
      readsJson
    >
      <h1>{page.title}</h1>
      <p class="lead">
        {page.lead} <Link to={ROUTES.method}>{page.help}</Link>
      </p>
      <noscript>
        <div class="card article">
          <p>{page.needsScript}</p>
          <Copyable text="skill-compat new" what={theCommand} />
          {repository && (
            <p>
              <a href={`https://github.com/${repository}/issues/new/choose`}>{page.issueForm}</a> {page.issueIsPublic}
            </p>
          )}
        </div>
      </noscript>
      <div id="builder" />
    </Page>
  );
}
