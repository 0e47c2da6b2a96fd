import { dayOf } from '../../format/dates.js';
import { isKnownClient } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { termOf } from '../../format/vocabulary.js';
import * as say from '../../messages/en/results.js';
import { capitalised } from '../../render/page.js';
import { conditionFacts, layerFacts, shownIn } from '../../render/report-facts.js';
import { companyOf, type History, routeOf, scoreOf } from '../../results/index.js';
import { ReportLink, SkillLink, StaleMark } from '../components/evidence.js';
import { FactList } from '../components/fact-list.js';
import { Few } from '../components/few.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { ScoreChart } from '../components/protocols.js';
import { ReportSummary } from '../components/result.js';
import { Runs } from '../components/runs.js';
import { canRun, runCommand } from '../components/task.js';
import { Copyable, Facts, Outside, Said, SaidList } from '../components/text.js';
import type { SiteFile } from '../output-folder.js';
import { builderFor, ROUTES } from '../routes.js';
import { fileUrl, type Site } from '../site.js';

export function reportFiles(site: Site): SiteFile[] {
  return site.registry.reports.map((report) =>
    pageFile(site, ROUTES.report(report.id), () => <ReportPage report={report} />),
  );
}

function ReportPage({ report }: { report: Report }) {
  const { skill, client, follows, withdrawn, attachments = [] } = report;
  const site = currentSite();
  const history = site.derived.skill(skill)?.history;
  const stale = history && !withdrawn ? history.stale([report]) : [];
  // Only the direct ones: following a long chain of repeats from each of its pages would be quadratic.
  const retests = history?.followersOf(report) ?? [];
  const followed = follows && site.reportsById.get(follows.report);
  const seen = shownIn(report, history);
  const ofRuns = seen.filter(({ run, count }) => run && count !== 'unattributed');
  const file = fileUrl(site, report);
  const score = scoreOf(report);
  return (
    <Page title={`${skill.name} in ${say.client(client)}`} parent={ROUTES.skill(skill)}>
      <p class="eyebrow">Report {report.id}</p>
      <h1>
        <SkillLink skill={skill} /> in <Said>{say.client(client)}</Said>
      </h1>
      {withdrawn && (
        <p class="notice hatched">
          <strong>Withdrawn, and counted nowhere:</strong> <Said>{withdrawn.reason}</Said>
        </p>
      )}
      {ofRuns.length > 0 && (
        <p class="lead">
          {capitalised(say.seen(ofRuns))}. Tested on {dayOf(report.testedAt)}
          {client.model && [' with ', <Said>{client.model}</Said>]}. <a href="#limits">What it does not show</a>
        </p>
      )}
      <StaleMark reasons={stale} />
      {follows && (
        <p>
          A retest of <ReportLink id={follows.report} />. {termOf('follows', follows.as).meaning}
        </p>
      )}
      {followed && <BesideRetest first={followed} retest={report} history={history} />}
      <Few of={retests} noun="retest">
        {(retest) => <BesideRetest first={report} retest={retest} history={history} />}
      </Few>
      {report.runs?.length ? <h2>The runs</h2> : <p>No task was sent, so selection and outcome are untested.</p>}
      <Runs report={report} seen={seen} />
      <div class="columns">
        <div class="card">
          <h2>What was seen</h2>
          <FactList facts={layerFacts(report, seen)} />
        </div>
        <div class="card">
          <h2>Conditions</h2>
          <FactList facts={conditionFacts(report)} />
        </div>
      </div>
      <h2 id="limits">What it does not show</h2>
      <SaidList items={report.limits} />
      {score && <h2>Scores</h2>}
      {score && <ScoreChart score={score} />}
      {attachments.length > 0 && <h2>Attachments</h2>}
      <Facts facts={attachments.map((each) => [termOf('attachmentKind', each.kind).label, <Attachment {...each} />])} />
      <Replay report={report} />
      <p class="actions">
        <Link to={builderFor(skill, { client: client.name, follows: report.id })}>Report what you saw</Link>
        {file && <a href={file}>The file on GitHub</a>}
        <Link to={ROUTES.reportJson(report.id)}>JSON</Link>
      </p>
    </Page>
  );
}

function BesideRetest({ first, retest, history }: { first: Report; retest: Report; history: History | undefined }) {
  const side = (title: string, report: Report) => (
    <div>
      <strong>{title}.</strong> {capitalised(say.seen(shownIn(report, history)))}
      <ReportSummary id={report.id} />
    </div>
  );
  return (
    <div class="pair">
      {side('Before', first)}
      {side(`Retest: ${termOf('follows', retest.follows?.as ?? 'repeat').label.toLowerCase()}`, retest)}
    </div>
  );
}

function Attachment({ kind, value }: NonNullable<Report['attachments']>[number]) {
  if (kind === 'link') return <Outside url={value} />;
  return kind === 'note' ? <Said>{value}</Said> : <Copyable text={value} what={`the ${kind}`} />;
}

/** The model is left to the reader, since its name is a stranger's text. */
function probeCommand(report: Report): string {
  const options = [
    companyOf(report) === 'alone' ? 'SKILL_FOLDER' : 'FOLDER_OF_SKILLS',
    `--client ${report.client.name}`,
    report.client.model && '--model MODEL',
    routeOf(report) === 'plugin' && '--route plugin',
    routeOf(report) === 'global' && '--scope global',
  ];
  return `skill-compat probe ${options.filter(Boolean).join(' ')}`;
}

function Replay({ report }: { report: Report }) {
  const { client, runs = [] } = report;
  const { plansById } = currentSite();
  const plans = [...new Set(runs.flatMap(({ task }) => task.plan?.split('#')[0] ?? []))].filter(
    (id) => plansById.has(id) && canRun(client.name),
  );
  const verbatim = runs.filter(({ task }) => task.fidelity === 'verbatim').length;
  return (
    <>
      <h2>How to replay it</h2>
      <p>
        Read a stranger's skill and task before you run them.{' '}
        {verbatim > 0 && 'Send each task in a new conversation, under the same conditions. '}
        {verbatim < runs.length && 'A task that is only summarised cannot be replayed, so send words of your own. '}
        {isKnownClient(client.name) && runs.length === 0 && <code>{probeCommand(report)}</code>}
      </p>
      {plans.map((plan) => (
        <Copyable text={runCommand(plan, client.name)} what={`the command for ${plan}`} />
      ))}
    </>
  );
}
