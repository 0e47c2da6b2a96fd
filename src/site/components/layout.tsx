import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { CONTROLS } from '../../messages/controls.js';
import type { SiteMessages } from '../../messages/site.js';
import type { SiteFile } from '../output-folder.js';
import { setPageLanguage } from '../page-language.js';
import { localised, ROUTES, relativeTo } from '../routes.js';
import { LANGUAGES, type Site } from '../site.js';

/** The page that is being rendered. Rendering is synchronous, and hooks would slow down every element of a build. */
let current: { site: Site; route: string; root: string };

export const currentSite = (): Site => current.site;

/** In the language of the page that is being rendered. */
export const messages = (): SiteMessages => current.site.say;

/** Turns a route into a link from the page that is being rendered. */
export const hrefTo = (route: string): string => current.root + localised(route, current.site.language);

/** HTML implies these, and they are a tenth of a page. Text cannot match, since its `<` is escaped. */
const OPTIONAL_END_TAGS = /<\/(?:dd|dt|li|option|td|th)>/g;

export function renderAt(site: Site, route: string, content: () => VNode): string {
  current = { site, route, root: relativeTo(localised(route, site.language), '') };
  setPageLanguage(site.language);
  const html = renderToString(content()).replace(OPTIONAL_END_TAGS, '');
  // A parser turns a bare carriage return into a line feed, and a copied task would no longer be verbatim.
  return html.replaceAll('\r', '&#13;');
}

export function pageFile(site: Site, route: string, page: () => VNode): SiteFile {
  return { path: localised(route, site.language), text: () => `<!doctype html>\n${renderAt(site, route, page)}\n` };
}

export function Link({ to, ...props }: { to: string; class?: string; id?: string; children: ComponentChildren }) {
  return <a href={hrefTo(to)} {...props} />;
}

/** The browser itself holds the site to loading nothing from elsewhere, and the builder to sending nothing there. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'";

const NAVIGATION = [
  [ROUTES.overview, 'skills'],
  [ROUTES.queue, 'queue'],
  [ROUTES.method, 'method'],
  [ROUTES.data, 'data'],
  [ROUTES.builder, 'add'],
] as const;

interface PageProps {
  /** Left out on the first page, which has the site's own. */
  title?: string;
  description?: string;
  /** The entry of the navigation that the page belongs to. */
  section?: string;
  scripts?: string[];
  /** Its scripts may read the site's own JSON. */
  readsJson?: boolean;
  /** For a report's page, which has one language and no navigation: the page that it belongs to. */
  parent?: string;
  children: ComponentChildren;
}

export function Page({ title, description, section, scripts = [], readsJson, parent, children }: PageProps) {
  const { language, registry, repository, builtOn, say } = currentSite();
  const siteTitle = registry.config.title ?? say.frame.title;
  const asset = (name: string) => hrefTo(ROUTES.asset(name));
  return (
    <html lang={CONTROLS[language].tag}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta http-equiv="Content-Security-Policy" content={readsJson ? `${POLICY}; connect-src 'self'` : POLICY} />
        {description && <meta name="description" content={description} />}
        <title>{title ? `${title} · ${siteTitle}` : siteTitle}</title>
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
          {say.frame.skip}
        </a>
        <header class="top">
          <Link to={ROUTES.overview} class="brand">
            {siteTitle}
          </Link>
          {!parent && (
            <nav aria-label={say.frame.navigation}>
              {NAVIGATION.map(([route, label]) => (
                <a href={hrefTo(route)} aria-current={route === section ? 'true' : undefined}>
                  {say.frame[label]}
                </a>
              ))}
            </nav>
          )}
          {LANGUAGES.filter((each) => each !== language).map((other) => (
            <a
              href={current.root + localised(parent ?? current.route, other)}
              rel="alternate"
              lang={CONTROLS[other].tag}
            >
              {CONTROLS[other].name}
            </a>
          ))}
        </header>
        <main id="main">{children}</main>
        <footer>
          <p>{say.frame.caveat}</p>
          {!parent && (
            <p>
              {say.frame.built(builtOn)} {repository && <a href={`https://github.com/${repository}`}>{repository}</a>}{' '}
              <a href={asset('licenses.txt')}>{say.frame.licences}</a>
            </p>
          )}
        </footer>
      </body>
    </html>
  );
}
