import type { BuilderRegistry } from '../browser/builder/check.js';
import { Link, Page, pageFile } from '../components/layout.js';
import { Copyable } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export function builderFiles(site: Site): SiteFile[] {
  const { config, plans } = site.registry;
  const known: BuilderRegistry = { config, plans, repository: site.repository };
  return [
    pageFile(site, ROUTES.builder, () => <BuilderPage repository={site.repository} />),
    { path: ROUTES.asset('registry.js'), text: () => `window.registry=${JSON.stringify(known)};\n` },
  ];
}

function BuilderPage({ repository }: { repository: string | undefined }) {
  return (
    <Page
      title="Add a report"
      description="Write a report, and check it for mistakes and secrets in your browser."
      section={ROUTES.builder}
      scripts={['registry.js', 'builder.js']}
    >
      <h1>Add a report</h1>
      <p class="lead">
        Say what you saw, and leave out what you did not. A failure is as useful as a pass. This page checks the report
        and redacts secrets with the registry's own code, in your browser: nothing leaves it until you send the result.{' '}
        <Link to={ROUTES.method}>What the layers mean</Link>
      </p>
      <noscript>
        <div class="card article">
          <p>The builder needs JavaScript. The command line asks the same questions and makes the same checks:</p>
          <Copyable text="skill-compat new" what="the command" />
          {repository && (
            <p>
              You can also use an <a href={`https://github.com/${repository}/issues/new/choose`}>issue form</a>. An
              issue is public before it is checked, so read it for secrets first.
            </p>
          )}
        </div>
      </noscript>
      <div id="builder" />
    </Page>
  );
}
