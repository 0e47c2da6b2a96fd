import { dayOf } from '../../format/dates.js';
import { isKnownClient } from '../../format/known-clients.js';
import type { Report, Run } from '../../format/types.js';
import { termOf } from '../../format/vocabulary.js';
import * as say from '../../messages/en/results.js';
import { capitalised } from '../../render/page.js';
import { conditionFacts, layerFacts, runFacts, runTitle, shownIn, taskFacts } from '../../render/report-facts.js';
import { type Observation, observe, scoreOf } from '../../results/index.js';
import { ReportLink, SkillLink, SourceLink, StaleMark } from '../components/evidence.js';
import { FactList } from '../components/fact-list.js';
import { Few } from '../components/few.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { ScoreChart } from '../components/protocols.js';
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
  const history = currentSite().derived.skill(skill)?.history;
  const stale = history && !withdrawn ? history.stale([report]) : [];
  // Only the direct ones: following a long chain of repeats from each of its pages would be quadratic.
  const retests = history?.followersOf(report) ?? [];
  const seen = shownIn(report, history);
  const file = fileUrl(currentSite(), report);
  const score = scoreOf(report);
  const title = `${skill.name} in ${say.client(client)}`;
  return (
    <Page title={title} description={`A report on ${title}, tested on ${dayOf(report.testedAt)}.`}>
      <p class="eyebrow">Report {report.id}</p>
      <h1>
        <SkillLink skill={skill} /> in <Said>{say.client(client)}</Said>
      </h1>
      {withdrawn && (
        <p class="notice hatched">
          <strong>Withdrawn, and counted nowhere:</strong> <Said>{withdrawn.reason}</Said>
        </p>
      )}
      {stale.length > 0 && (
        <p>
          <StaleMark reasons={stale} />
        </p>
      )}
      {follows && (
        <p class="notice">
          <strong>A retest of</strong> <ReportLink id={follows.report} />. {termOf('follows', follows.as).meaning}
        </p>
      )}
      <div class="split">
        <div>
          <h2>What was seen</h2>
          <div class="card tight">
            <FactList facts={layerFacts(report, seen)} />
          </div>
          {report.runs?.map((run, index) => (
            <RunCard run={run} number={index + 1} seen={seen} />
          ))}
          {!report.runs?.length && <p class="quiet">No task was sent, so selection and outcome are untested.</p>}
          <h2>What it does not show</h2>
          <SaidList items={report.limits} />
          {retests.length > 0 && <h2>Retests</h2>}
          <Few of={retests} noun="retest">
            {(retest) => (
              <p>
                <ReportLink id={retest.id} />{' '}
                <small>{retest.follows && termOf('follows', retest.follows.as).label}</small>
                <br />
                {capitalised(say.seen(observe([retest], history)))}
              </p>
            )}
          </Few>
          {score && <h2>Scores</h2>}
          {score && <ScoreChart score={score} />}
          {attachments.length > 0 && <h2>Attachments</h2>}
          {attachments.map(({ kind, value }) => (
            <Facts facts={{ [termOf('attachmentKind', kind).label]: <Attachment kind={kind} value={value} /> }} />
          ))}
          <Replay report={report} />
        </div>
        <div>
          <h2>Conditions</h2>
          <div class="card tight">
            <FactList facts={conditionFacts(report)} />
          </div>
          <p class="actions">
            {file && <a href={file}>The file on GitHub</a>}
            <Link to={ROUTES.reportJson(report.id)}>JSON</Link>
          </p>
        </div>
      </div>
    </Page>
  );
}

function Attachment({ kind, value }: NonNullable<Report['attachments']>[number]) {
  if (kind === 'link') return <Outside url={value} />;
  return kind === 'note' ? <Said>{value}</Said> : <Copyable text={value} what={`the ${kind}`} />;
}

function RunCard({ run, number, seen }: { run: Run; number: number; seen: readonly Observation[] }) {
  return (
    <section class="card" id={`run-${number}`}>
      <h3>{runTitle(run, number)}</h3>
      {run.task.fidelity === 'verbatim' ? (
        <Copyable text={run.task.text} what={`the task of run ${number}`} prose />
      ) : (
        <p class="notice">
          <strong>Summary:</strong> <Said>{run.task.text}</Said>
        </p>
      )}
      <FactList facts={[...taskFacts(run.task), ...runFacts(run, seen)]} />
    </section>
  );
}

function Replay({ report }: { report: Report }) {
  const { skill, client, runs = [] } = report;
  const { plansById } = currentSite();
  const plans = [...new Set(runs.flatMap(({ task }) => task.plan?.split('#')[0] ?? []))].filter(
    (id) => plansById.has(id) && canRun(client.name),
  );
  const verbatim = runs.filter(({ task }) => task.fidelity === 'verbatim').length;
  return (
    <>
      <h2>How to replay it</h2>
      <ol>
        <li>
          Get <Said>{say.client(client)}</Said>, and the skill from <SourceLink source={skill.source} />
          {skill.commit && (
            <>
              {' '}
              at commit <code>{skill.commit}</code>
            </>
          )}
          . Read a stranger's skill and task before you run them.
        </li>
        {isKnownClient(client.name) && (report.discovery ?? report.install ?? report.listing) && (
          <li>
            Check that it installs, and whether the client lists it. That needs no account.
            <Copyable text={`skill-compat probe SKILL_FOLDER --client ${client.name}`} what="the probe command" />
          </li>
        )}
        {verbatim > 0 && (
          <li>Install the skill, and send each task above in a new conversation, under the same conditions.</li>
        )}
        {verbatim < runs.length && (
          <li>A task that is only summarised cannot be replayed. Send words of your own, and report those.</li>
        )}
        {plans.map((plan) => (
          <li>
            Or run the whole plan:
            <Copyable text={runCommand(plan, client.name)} what={`the command for ${plan}`} />
          </li>
        ))}
        <li>
          <Link to={builderFor(skill, { client: client.name, follows: report.id })}>Report what you saw</Link>, whether
          or not it agrees.
        </li>
      </ol>
    </>
  );
}
