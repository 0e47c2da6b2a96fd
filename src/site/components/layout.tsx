import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { VALID_IS_NOT_TRUE } from '../../render/findings.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES, relativeTo } from '../routes.js';
import type { Site } from '../site.js';

/** The page that is being rendered. Rendering is synchronous, and hooks would slow down every element of a build. */
let current: { site: Site; root: string };

export const currentSite = (): Site => current.site;

/** Turns a route into a link from the page that is being rendered. */
export const hrefTo = (route: string): string => current.root + route;

export function renderAt(site: Site, route: string, content: VNode): string {
  current = { site, root: relativeTo(route, '') };
  const html = renderToString(content);
  // A parser turns a bare carriage return into a line feed, and a copied task would no longer be verbatim.
  return html.replaceAll('\r', '&#13;');
}

export function pageFile(site: Site, route: string, page: () => VNode): SiteFile {
  return { path: route, text: () => `<!doctype html>\n${renderAt(site, route, page())}\n` };
}

export function Link({ to, ...props }: { to: string; class?: string; children: ComponentChildren }) {
  return <a href={hrefTo(to)} {...props} />;
}

/** The browser itself holds the site to loading nothing from elsewhere, and the builder to sending nothing. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'";

const NAVIGATION = [
  [ROUTES.overview, 'Skills'],
  [ROUTES.queue, 'Queue'],
  [ROUTES.method, 'Method'],
  [ROUTES.data, 'Data'],
  [ROUTES.builder, 'Add a report'],
] as const;

interface PageProps {
  /** Left out on the first page, which has the site's own. */
  title?: string;
  description: string;
  /** The entry of the navigation that the page belongs to. */
  section?: string;
  scripts?: string[];
  children: ComponentChildren;
}

export function Page({ title, description, section, scripts = [], children }: PageProps) {
  const site = currentSite();
  const asset = (name: string) => hrefTo(ROUTES.asset(name));
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="description" content={description} />
        <title>{title ? `${title} · ${site.title}` : site.title}</title>
        <link rel="icon" href={asset('icon.svg')} />
        <link rel="stylesheet" href={asset('site.css')} />
        {['site.js', ...scripts].map((name) => (
          <script src={asset(name)} defer />
        ))}
        <noscript>
          <link rel="stylesheet" href={asset('no-script.css')} />
        </noscript>
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to content
        </a>
        <header class="top">
          <Link to={ROUTES.overview} class="brand">
            <img src={asset('icon.svg')} alt="" width="24" height="24" />
            {site.title}
          </Link>
          <nav aria-label="Site">
            {NAVIGATION.map(([route, label]) => (
              <a href={hrefTo(route)} aria-current={route === section ? 'true' : undefined}>
                {label}
              </a>
            ))}
          </nav>
        </header>
        <main id="main">{children}</main>
        <footer>
          <p>{VALID_IS_NOT_TRUE}</p>
          <p>
            Built on {site.builtOn} with skill-compat
            {site.repository && (
              <>
                {' from '}
                <a href={`https://github.com/${site.repository}`}>{site.repository}</a>
              </>
            )}
            . <a href={asset('licenses.txt')}>Licences</a>
          </p>
        </footer>
        <div id="announcer" class="visually-hidden" aria-live="polite" />
      </body>
    </html>
  );
}
