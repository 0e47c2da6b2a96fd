import { staleAfterDays } from '../../format/config.js';
import type { Term } from '../../format/vocabulary.js';
import { percent } from '../../messages/numbers.js';
import { type Look, SUMMARY_LOOKS } from '../../render/looks.js';
import { BARS, BATTERY_SIZE, SUMMARIES } from '../../results/index.js';
import { hrefTo, Page, pageFile } from '../components/layout.js';
import { Mark } from '../components/mark.js';
import { Facts, Prose } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export const methodFiles = (site: Site): SiteFile[] => [
  pageFile(site, ROUTES.method, () => <MethodPage site={site} />),
];

function Terms({ terms }: { terms: (Term & { look?: Look })[] }) {
  return (
    <div class="card terms">
      <Facts
        facts={terms.map(({ label, meaning, look }) => [look ? <Mark look={look}>{label}</Mark> : label, meaning])}
      />
    </div>
  );
}

const paragraph = (text: string, ...routes: string[]) => (
  <p>
    <Prose links={routes.map(hrefTo)}>{text}</Prose>
  </p>
);

function MethodPage({ site: { say, registry } }: { site: Site }) {
  const words = say.methodPage;
  return (
    <Page title={say.frame.method} description={words.description} section={ROUTES.method}>
      <div class="article">
        <h1>{words.title}</h1>
        <p class="lead">
          <Prose>{words.lead}</Prose>
        </p>

        <h2 id="layers">{words.layers}</h2>
        {paragraph(words.example)}
        <Terms terms={Object.values(say.layers)} />
        {paragraph(words.probed)}

        <h2 id="summaries">{words.summaries}</h2>
        {paragraph(words.summariesText)}
        <Terms terms={SUMMARIES.map((code) => ({ ...say.summaries[code], look: SUMMARY_LOOKS[code] }))} />

        <h2 id="listing">{words.listing}</h2>
        {paragraph(words.listingText)}
        <Terms terms={Object.values(say.vocabulary.listing)} />

        <h2 id="marks">{words.marks}</h2>
        <Terms terms={Object.entries(say.states).map(([look, term]) => ({ ...term, look: look as Look }))} />
        {paragraph(words.untested)}

        <h2 id="counts">{words.counts}</h2>
        {paragraph(words.countsText)}
        <Terms terms={[say.counts.selection, say.counts.named, say.counts.unwanted, say.counts.weak]} />
        {paragraph(words.finished)}

        <h2 id="verdicts">{words.verdicts}</h2>
        {paragraph(words.verdictsText(BATTERY_SIZE.select, BATTERY_SIZE.ignore))}
        <Terms terms={Object.values(say.verdicts)} />
        {paragraph(words.bars(percent(BARS.selected), percent(BARS.finished)))}

        <h2 id="stale">{words.stale}</h2>
        {paragraph(words.staleText(staleAfterDays(registry.config)), ROUTES.queue)}
        <Terms terms={Object.values(say.staleReasons)} />

        <h2 id="trust">{words.trust}</h2>
        {paragraph(words.trustText, ROUTES.builder)}
      </div>
    </Page>
  );
}
