import { dayOf } from '../../format/dates.js';
import { isKnownClient } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { termOf } from '../../format/vocabulary.js';
import { type CountName, type Observation, observationWords, observe, scoreOf } from '../../results/index.js';
import { capitalised, clientWords, ReportLink, SkillLink, SourceLink, StaleMark } from '../components/evidence.js';
import { Few } from '../components/few.js';
import { currentSite, Link, Page, pageFile } from '../components/layout.js';
import { ScoreChart } from '../components/protocols.js';
import { NOT_OBSERVED, Quote, RunCard, Seen } from '../components/run.js';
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
  const { withdrawn, ...standing } = report;
  const { skill, client, follows, attachments = [] } = report;
  const history = currentSite().derived.skill(skill)?.history;
  const stale = history && !withdrawn ? history.stale([report]) : [];
  // Only the direct ones: following a long chain of repeats from each of its pages would be quadratic.
  const retests = history?.followersOf(report) ?? [];

  // A withdrawn report counts nowhere, but stays readable.
  const seen = groupBy(withdrawn ? observe([standing]) : observe([report], history), ({ run }) => run);
  const score = scoreOf(report);
  const title = `${skill.name} in ${clientWords(client)}`;
  return (
    <Page title={title} description={`A report on ${title}, tested on ${dayOf(report.testedAt)}.`}>
      <p class="eyebrow">Report {report.id}</p>
      <h1>
        <SkillLink skill={skill} /> in <Said>{clientWords(client)}</Said>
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
          <EarlyLayers report={report} seen={seen.get(undefined) ?? []} />
          {report.runs?.map((run, index) => (
            <RunCard run={run} number={index + 1} seen={seen.get(run) ?? []} />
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
                {capitalised(observationWords(observe([retest], history)))}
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
          <Conditions report={report} />
        </div>
      </div>
    </Page>
  );
}

function Attachment({ kind, value }: NonNullable<Report['attachments']>[number]) {
  if (kind === 'link') return <Outside url={value} />;
  return kind === 'note' ? <Said>{value}</Said> : <Copyable text={value} what={`the ${kind}`} />;
}

const code = (text: string | undefined) => text && <code>{text}</code>;

function EarlyLayers({ report, seen }: { report: Report; seen: readonly Observation[] }) {
  const { discovery, install, listing, block } = report;
  const said = (name: CountName, ...quotes: (string | undefined)[]) => {
    const observation = seen.find(({ count }) => count === name);
    if (!observation) return NOT_OBSERVED;
    return (
      <Seen seen={observation}>
        {quotes.map((text) => (
          <Quote text={text} />
        ))}
      </Seen>
    );
  };
  const method = [
    install?.method && termOf('installMethod', install.method).meaning,
    install?.scope && termOf('installScope', install.scope).meaning,
    install?.symlink && 'The client reaches it through a symbolic link.',
  ];
  return (
    <div class="card tight">
      <Facts
        facts={{
          Blocked: block && said('blocked', block.message),
          Discovery: said('discovery', discovery?.error),
          Command: code(discovery?.command),
          Install: said('install', method.filter(Boolean).join(' ')),
          Path: code(install?.path),
          'Digest there': install?.digest !== report.skill.digest && code(install?.digest),
          'Extra steps':
            install?.extraSetup &&
            (install.extraSetup.length > 0 ? <SaidList items={install.extraSetup} /> : 'None: the README sufficed.'),
          Listing: said('listing', listing?.evidence),
        }}
      />
    </div>
  );
}

function Conditions({ report }: { report: Report }) {
  const site = currentSite();
  const { skill, client, origin, reporter } = report;
  const file = fileUrl(site, report);
  const name = <Said>{clientWords(client)}</Said>;
  return (
    <div class="card tight">
      <Facts
        facts={{
          Tested: report.testedAt,
          Client: site.clients.includes(client.name) ? <Link to={ROUTES.client(client.name)}>{name}</Link> : name,
          Model: client.model,
          System: client.os && termOf('os', client.os).label,
          Surface: client.surface && termOf('surface', client.surface).label,
          Settings: client.settings?.join('\n'),
          'Other skills': client.otherSkills && (client.otherSkills.join(', ') || 'None'),
          Installer: report.installer,
          Source: <SourceLink source={skill.source} />,
          Commit: code(skill.commit),
          Digest: code(skill.digest),
          Reporter: reporter && (
            <Outside url={`https://github.com/${encodeURIComponent(reporter)}`}>{reporter}</Outside>
          ),
          Origin: origin ? (
            <>
              {termOf('originKind', origin.kind).meaning}{' '}
              {origin.bySkillAuthor && "The skill's own author ran the test. "}
              {origin.url && <Outside url={origin.url}>The original record</Outside>}
            </>
          ) : (
            'Not stated'
          ),
          Tool: origin?.tool,
          File: (
            <>
              {file && <a href={file}>On GitHub</a>}
              {file && ', '}
              <Link to={ROUTES.reportJson(report.id)}>JSON</Link>
            </>
          ),
        }}
      />
    </div>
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
          Get <Said>{clientWords(client)}</Said>, and the skill from <SourceLink source={skill.source} />
          {skill.commit && <> at commit {code(skill.commit)}</>}. Read a stranger's skill and task before you run them.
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
