import { staleAfterDays } from '../../format/config.js';
import type { Term } from '../../format/vocabulary.js';
import * as say from '../../messages/en/results.js';
import type { Look } from '../../render/looks.js';
import { BATTERY_SIZE } from '../../results/index.js';
import { Link, Page, pageFile } from '../components/layout.js';
import { Mark } from '../components/mark.js';
import { Facts } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { ROUTES } from '../routes.js';
import type { Site } from '../site.js';

export const methodFiles = (site: Site): SiteFile[] => [
  pageFile(site, ROUTES.method, () => <MethodPage days={staleAfterDays(site.registry.config)} />),
];

function Terms({ terms }: { terms: Term[] }) {
  return (
    <div class="card terms">
      <Facts facts={Object.fromEntries(terms.map(({ label, meaning }) => [label, meaning]))} />
    </div>
  );
}

function MethodPage({ days }: { days: number }) {
  return (
    <Page title="Method" description="How the results on this site are gathered and counted." section={ROUTES.method}>
      <div class="article">
        <h1>How we know</h1>
        <p class="lead">
          An Agent Skill is a folder of instructions, with a <code>SKILL.md</code>, that an agent client can hand to its
          model. People try a skill in one client at one exact version, and file a report of what they saw. This site
          only counts those reports. Nobody writes a result by hand.
        </p>

        <h2 id="layers">A skill can stop at any layer</h2>
        <p>
          Say you install a skill for release notes and type “Announce version 2.0”. All of these have to go right, and
          each needs its own evidence.
        </p>
        <ol class="steps">
          {Object.values(say.layers).map(({ label, meaning }) => (
            <li>
              <strong>{label}.</strong> {meaning}
            </li>
          ))}
        </ol>
        <p>
          The first three can be checked with no account, so they are often known when the last two are not. Clients
          release almost daily, so a cell shows each layer's newest evidence and names the version that it is from.
        </p>

        <h2 id="marks">What the marks mean</h2>
        <div class="card terms">
          <dl class="facts">
            {Object.entries(say.states).map(([look, { label, meaning }]) => (
              <div>
                <dt>
                  <Mark look={look as Look}>{label}</Mark>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
        <p>What was not observed shows as untested. It is never filled in from another layer or client.</p>

        <h2 id="counts">What counts as selected</h2>
        <p>
          “Use the release-notes skill” shows that a skill loads, but not that the model would pick it. So selections
          are counted apart, by how the task was put.
        </p>
        <Terms terms={[say.counts.selection, say.counts.named, say.counts.unwanted, say.counts.weak]} />
        <p>
          A task counts as finished only if the skill was seen to load, since a model often manages alone. You will read
          “selected in 2 of 3 runs”, never “supported”. A percentage needs ten runs, and comes with its 95% Wilson
          interval. {say.rateCaveat}
        </p>

        <h2 id="verdicts">Verdicts</h2>
        <p>
          A <strong>trigger battery</strong> is at least {BATTERY_SIZE.select} wordings that should select the skill,
          and {BATTERY_SIZE.ignore} near misses that should not. A <strong>baseline</strong> is the same task with the
          skill not installed. A verdict follows from those, for one version of one client.
        </p>
        <Terms terms={Object.values(say.verdicts)} />
        <p>A score out of 25 is one tester's judgement, and changes no count and no verdict.</p>

        <h2 id="stale">Evidence only grows, and it ages</h2>
        <p>
          A later pass never removes a failure: the two stand side by side. A pass on a narrower task is no pass of the
          full one. A withdrawn report stays readable and counts nowhere. Stale evidence is hatched, and comes back in
          the <Link to={ROUTES.queue}>queue</Link> as a retest. This registry accepts an age of {days} days.
        </p>
        <Terms terms={Object.values(say.staleReasons)} />

        <h2 id="trust">How far to trust it</h2>
        <p>
          Every report is checked for contradictions and secrets before it is merged, but nobody has to reproduce it.
          Each says where it came from, what it does not show and how to replay it. If your result differs, that is
          worth <Link to={ROUTES.builder}>a report</Link>. Nothing here says that a skill is safe to run.
        </p>
      </div>
    </Page>
  );
}
