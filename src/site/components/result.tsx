import { groupBy } from '../../format/values.js';
import {
  bearingOf,
  COUNTS,
  type Disagreement,
  FACTORS,
  type Failure,
  layersOf,
  observationWords,
  observe,
  type Result,
  type Retest,
} from '../../results/index.js';
import { capitalised, clientWords, ReportLink, ReportLinks, StaleMark, VerdictMark } from './evidence.js';
import { FEW, Few, Rest } from './few.js';
import { currentSite } from './layout.js';
import { Mark } from './mark.js';
import { BaselineCharts, BatteryTable, ScoreChart } from './protocols.js';
import { Facts, Headings, Said, SaidList } from './text.js';

/** Everything on one version. It starts open if it holds more than the table of versions shows. */
export function ResultDetail({ result }: { result: Result }) {
  const { battery, baseline, scores, disagreements, failures, verdict } = result;
  const hasMore = Boolean(battery ?? baseline) || scores.length + disagreements.length + failures.length > 0;
  // A narrowed retest is told apart, so that its pass never reads as one of the full task.
  const parts = groupBy(result.observations, ({ count, narrowed }) => (narrowed ? 'Retests' : COUNTS[count].label));
  const inTable = Object.values(layersOf([result])).flatMap(({ words }) => words.split('; '));
  const others = [...parts]
    .map(([label, seen]) => [label, observationWords(seen)] as const)
    .filter(([, words]) => !inTable.includes(words));
  return (
    <details class="card result" open={hasMore}>
      <summary>
        <h3>
          <Said>{`${clientWords(result.client)} in detail`}</Said>
        </h3>{' '}
        <StaleMark reasons={result.stale} />
      </summary>
      <p>
        <VerdictMark verdict={verdict} inFull />
      </p>
      <Facts
        facts={{
          ...Object.fromEntries(others.map(([label, words]) => [label, capitalised(words)])),
          'Extra steps': verdict.setup && <SaidList items={verdict.setup} />,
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
  const report = currentSite().reportsById.get(failure.report);
  const hasFailed = report && observe([report]).some((seen) => bearingOf(seen) === 'bad');
  return (
    <div class="columns">
      <div class="notice">
        <Mark look={hasFailed ? 'failed' : 'partial'}>{capitalised(failure.words)}</Mark>
        <Account id={failure.report} />
      </div>
      <div class="notice">
        {failure.retests.length === 0 && <Mark look="untested">Not retested yet</Mark>}
        <Retests retests={failure.retests} />
      </div>
    </div>
  );
}

function Retests({ retests }: { retests: readonly Retest[] }) {
  return (
    <Few of={retests} noun="retest">
      {(retest) => (
        <div>
          <Mark look={retest.as === 'narrowed' ? 'narrowed' : 'neutral'}>
            Retest in <Said>{clientWords(retest.client)}</Said>, {retest.words}
          </Mark>
          <Account id={retest.report} />
        </div>
      )}
    </Few>
  );
}

/** A link to a report, with the tester's own summary if there is just one. */
function Account({ id }: { id: string }) {
  const runs = currentSite().reportsById.get(id)?.runs;
  const summary = runs?.length === 1 && runs[0]?.outcome?.summary;
  return (
    <p class="quiet">
      {summary && <Said>{summary}</Said>} <ReportLink id={id} />
    </p>
  );
}

function Split({ disagreement: { count, words, by, groups } }: { disagreement: Disagreement }) {
  return (
    <>
      <p>
        <Mark look="mixed">
          <strong>{COUNTS[count].label}:</strong> {words}.
        </Mark>
      </p>
      {groups.length > 0 && (
        <table class="plain">
          <Headings names={[capitalised(by.map((factor) => FACTORS[factor]).join(' and ')), 'What happened']} />
          <tbody>
            {groups.slice(0, FEW).map((group) => (
              <tr>
                <td>
                  <Said>{group.values.join('\n')}</Said>
                </td>
                <td>
                  {capitalised(group.words)}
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
