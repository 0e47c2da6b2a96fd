import { groupBy } from '../../format/values.js';
import * as say from '../../messages/en/results.js';
import { capitalised } from '../../render/page.js';
import { type Disagreement, type Failure, isBad, layersOf, type Result } from '../../results/index.js';
import { ReportLink, ReportLinks, StaleMark, VerdictMark } from './evidence.js';
import { FEW, Few, Rest } from './few.js';
import { currentSite } from './layout.js';
import { Mark } from './mark.js';
import { BaselineCharts, BatteryTable, ScoreChart } from './protocols.js';
import { Facts, Headings, Said, SaidList } from './text.js';

/** Everything on one version. It starts open if it holds more than the table of versions shows. */
export function ResultDetail({ result }: { result: Result }) {
  const { battery, baseline, scores, disagreements, failures, verdict } = result;
  const setup = verdict.reason.code === 'holds' ? verdict.reason.setup : [];
  const hasMore = Boolean(battery ?? baseline) || scores.length + disagreements.length + failures.length > 0;
  // A narrowed retest is told apart, so that its pass never reads as one of the full task.
  const parts = groupBy(result.observations, ({ count, narrowed }) => (narrowed ? 'Retests' : say.counts[count].label));
  const inTable = Object.values(layersOf([result])).flatMap((view) => say.evidence(view).split('; '));
  const others = [...parts]
    .map(([label, seen]) => [label, say.seen(seen)] as const)
    .filter(([, words]) => !inTable.includes(words));
  return (
    <details class="card result" open={hasMore}>
      <summary>
        <h3>
          <Said>{`${say.client(result.client)} in detail`}</Said>
        </h3>{' '}
        <StaleMark reasons={result.stale} />
      </summary>
      <p>
        <VerdictMark verdict={verdict} inFull />
      </p>
      <Facts
        facts={{
          ...Object.fromEntries(others.map(([label, words]) => [label, capitalised(words)])),
          'Extra steps': setup.length > 0 && <SaidList items={setup} />,
          Reports: <ReportLinks ids={result.reports.map(({ id }) => id)} />,
        }}
      />
      {failures.length > 0 && <h4>What fell short</h4>}
      <Few of={failures.toReversed()} noun="failure">
        {(failure) => <FailureAndRetests failure={failure} />}
      </Few>
      {disagreements.length > 0 && <h4>Where the reports disagree</h4>}
      {disagreements.map((disagreement) => (
        <Split disagreement={disagreement} />
      ))}
      {battery && <BatteryTable battery={battery} />}
      {baseline && <BaselineCharts baseline={baseline} />}
      {scores.length > 0 && <h4>Scores</h4>}
      <Few of={scores.toReversed()} noun="score">
        {(score) => <ScoreChart score={score} />}
      </Few>
    </details>
  );
}

function FailureAndRetests({ failure }: { failure: Failure }) {
  return (
    <div class="columns">
      <div class="notice">
        <Mark look={failure.seen.some(isBad) ? 'failed' : 'partial'}>{capitalised(say.seen(failure.seen))}</Mark>
        <ReportSummary id={failure.report} />
      </div>
      <div class="notice">
        {failure.retests.length === 0 && <Mark look="untested">Not retested yet</Mark>}
        <Few of={failure.retests} noun="retest">
          {(retest) => (
            <div>
              <Mark look={retest.as === 'narrowed' ? 'narrowed' : 'neutral'}>
                Retest in <Said>{say.client(retest.client)}</Said>, {say.retest(retest)}
              </Mark>
              <ReportSummary id={retest.report} />
            </div>
          )}
        </Few>
      </div>
    </div>
  );
}

/** A link to a report, with the tester's own summary if there is just one. */
function ReportSummary({ id }: { id: string }) {
  const runs = currentSite().reportsById.get(id)?.runs;
  const summary = runs?.length === 1 && runs[0]?.outcome?.summary;
  return (
    <p class="quiet">
      {summary && <Said>{summary}</Said>} <ReportLink id={id} />
    </p>
  );
}

function Split({ disagreement }: { disagreement: Disagreement }) {
  const { count, by, groups } = disagreement;
  return (
    <>
      <p>
        <Mark look="mixed">
          <strong>{say.counts[count].label}:</strong> {say.disagreement(disagreement)}.
        </Mark>
      </p>
      {groups.length > 0 && (
        <table class="plain">
          <Headings names={[capitalised(say.factorList(by)), 'What happened']} />
          <tbody>
            {groups.slice(0, FEW).map((group) => (
              <tr>
                <td>
                  <Said>{group.values.join('\n') || say.notStated}</Said>
                </td>
                <td>
                  {capitalised(say.tally(count, group.tally))}
                  <small>
                    <ReportLinks ids={group.reports} />
                  </small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Rest left={groups.length - FEW} noun="group" />
    </>
  );
}
