import { groupBy } from '../../format/values.js';
import { capitalised } from '../../render/page.js';
import {
  type Disagreement,
  exceptionsIn,
  type Factor,
  type Failure,
  isBad,
  judgesOf,
  layersOf,
  type Result,
  unsaidNeeds,
} from '../../results/index.js';
import { ReportLink, ReportLinks, StaleMark, VerdictSentence } from './evidence.js';
import { FEW, Few, Rest } from './few.js';
import { currentSite, messages } from './layout.js';
import { Mark } from './mark.js';
import { BaselineCharts, BatteryTable, ScoreChart } from './protocols.js';
import { Facts, Headings, Said } from './text.js';

const SETTING_FACTORS: readonly Factor[] = ['model', 'company', 'route'];

/** What one version has beyond its row in the table and the problems above it. Nothing for a probe or one run. */
export function ResultDetail({ result }: { result: Result }) {
  const say = messages();
  const { battery, baseline, scores, observations } = result;
  const runs = new Set(observations.flatMap(({ run }) => run ?? [])).size;
  const failures = result.failures.filter(
    ({ seen, retests }) => retests.length > 0 || (runs > 1 && seen.some(({ run }) => run)),
  );
  const disagreements = result.disagreements.filter(
    ({ count, by }) => count !== 'listing' || by.length === 0 || by.some((factor) => !SETTING_FACTORS.includes(factor)),
  );
  const hasMore = scores.length + disagreements.length + failures.length > 0;
  if (!hasMore && !baseline && runs < 2) return null;
  const inTable = new Set(Object.values(layersOf([result])).flatMap((view) => view.seen));
  // A narrowed retest is told apart, so that its pass never reads as one of the full task.
  const parts = groupBy(
    observations.filter(({ run }) => run),
    ({ count, narrowed }) => (narrowed ? say.detail.retests : say.counts[count].label),
  );
  const others = [...parts].filter(([, seen]) => seen.some((each) => !inTable.has(each)));
  const verdicts = [result.verdict, ...result.verdicts.slice(1).filter(({ runs }) => runs > 0)];
  return (
    <details class="card result" open={hasMore || Boolean(baseline) || result.isDecided}>
      <summary>
        <h3>{say.detail.title(say.client(result.client))}</h3> <StaleMark reasons={result.stale} />
      </summary>
      {verdicts.slice(0, FEW).map((verdict) => (
        <p>
          <VerdictSentence verdict={verdict} />
        </p>
      ))}
      <Facts
        facts={[
          ...others.map(([label, seen]) => [label, capitalised(say.seen(seen))] as const),
          [say.detail.needed, capitalised(say.allOf(unsaidNeeds(result.verdict).map(say.need)))],
          [say.detail.judged, say.judges(judgesOf(result.reports))],
        ]}
      />
      {failures.length > 0 && <h4>{say.detail.fellShort}</h4>}
      <Few of={failures.toReversed()} noun="failure">
        {(failure) => <FailureAndRetests failure={failure} />}
      </Few>
      {disagreements.length > 0 && <h4>{say.detail.disagree}</h4>}
      {disagreements.map((disagreement) => (
        <Split disagreement={disagreement} />
      ))}
      {battery && <BatteryTable battery={battery} />}
      {baseline && <BaselineCharts baseline={baseline} />}
      {scores.length > 0 && <h4>{say.detail.scores}</h4>}
      <Few of={scores.toReversed()} noun="score">
        {(score) => <ScoreChart score={score} />}
      </Few>
    </details>
  );
}

function FailureAndRetests({ failure }: { failure: Failure }) {
  const say = messages();
  return (
    <div class="pair">
      <div>
        <Mark look={failure.seen.some(isBad) ? 'failed' : 'partial'}>{capitalised(say.seen(failure.seen))}</Mark>
        <ReportSummary id={failure.report} />
      </div>
      <div>
        {failure.retests.length === 0 && <Mark look="untested">{say.detail.notRetested}</Mark>}
        <Few of={failure.retests} noun="retest">
          {(retest) => (
            <div>
              <Mark look={retest.as === 'narrowed' ? 'narrowed' : 'neutral'}>
                <Said>{say.detail.retestIn(say.client(retest.client), say.retest(retest))}</Said>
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
export function ReportSummary({ id }: { id: string }) {
  const runs = currentSite().reportsById.get(id)?.runs;
  const summary = runs?.length === 1 && runs[0]?.outcome?.summary;
  return (
    <p class="quiet">
      {summary && <Said>{summary}</Said>} <ReportLink id={id} />
    </p>
  );
}

function Split({ disagreement }: { disagreement: Disagreement }) {
  const say = messages();
  const { count, by } = disagreement;
  const { named: groups, usual } = exceptionsIn(disagreement.groups);
  return (
    <>
      <p>
        <Mark look="mixed">
          <strong>{say.counts[count].label}</strong> ·{' '}
          {capitalised(say.clauses(say.disagreement(disagreement), usual > 0 && say.exceptions(groups.length, usual)))}
        </Mark>
      </p>
      {groups.length > 0 && (
        <table class="plain">
          <Headings names={[capitalised(say.factorList(by)), say.detail.happened]} />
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
