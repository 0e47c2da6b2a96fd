import { meanAndSpread } from '../../messages/numbers.js';
import { lookOfShare } from '../../render/looks.js';
import { capitalised, excerpt } from '../../render/page.js';
import {
  type Baseline,
  type Battery,
  type Comparison,
  MEASURES,
  notablePairs,
  type Score,
  type Share,
  type Spread,
  type Wording,
} from '../../results/index.js';
import { ReportLink } from './evidence.js';
import { Few, Rest } from './few.js';
import { messages } from './layout.js';
import { Mark } from './mark.js';
import { Headings, Prose, Said } from './text.js';

/** A share of the width, with a range drawn over it. The words beside it say the same. */
function Bar({ value, range, second }: { value: number; range?: [number, number] | undefined; second?: boolean }) {
  const clamp = (share: number) => Math.min(1, Math.max(0, share || 0));
  const percent = (share: number) => `${(clamp(share) * 100).toFixed(1)}%`;
  return (
    <svg class="chart" aria-hidden="true">
      <rect class="track" y="3" width="100%" height="8" rx="2" />
      <rect class={second ? 'bar second' : 'bar'} y="3" width={percent(value)} height="8" rx="2" />
      {range && (
        <rect
          class="whisker"
          x={percent(range[0])}
          y="6"
          width={percent(clamp(range[1]) - clamp(range[0]))}
          height="2"
        />
      )}
      {range?.map((end) => (
        <rect class="whisker" x={percent(end)} y="1" width="1.5" height="12" />
      ))}
    </svg>
  );
}

/** A bar reads as a percentage, so it too needs enough runs. */
function ShareOfRuns({ expect, share }: { expect: Wording['expect']; share: Share }) {
  const { rate } = share;
  return (
    <>
      {capitalised(messages().share(expect, share))}
      {rate && <Bar value={rate.value} range={[rate.low, rate.high]} />}
    </>
  );
}

/** A trigger set often has twenty. */
const MOST_WORDINGS = 30;

export function BatteryTable({ battery }: { battery: Battery }) {
  const say = messages();
  const { selected, stayedOut } = battery;
  const faultsFirst = battery.wordings.toSorted(
    (a, b) => Number(a.finding === 'clean') - Number(b.finding === 'clean'),
  );
  return (
    <>
      <h4>{say.detail.battery}</h4>
      <div class="columns">
        {selected.runs > 0 && (
          <p>
            <ShareOfRuns expect="select" share={selected} />
          </p>
        )}
        {stayedOut.runs > 0 && (
          <p>
            <ShareOfRuns expect="ignore" share={stayedOut} />
          </p>
        )}
      </div>
      <table class="plain">
        <Headings names={[say.detail.wording, say.detail.happened]} />
        <tbody>
          {faultsFirst.slice(0, MOST_WORDINGS).map((wording) => (
            <WordingRow wording={wording} />
          ))}
        </tbody>
      </table>
      <Rest left={faultsFirst.length - MOST_WORDINGS} noun="wording" />
      {(selected.rate || stayedOut.rate) && (
        <p class="quiet">
          {say.rateCaveat} {say.detail.interval}
        </p>
      )}
    </>
  );
}

const EXCERPT = 240;

function WordingRow({ wording }: { wording: Wording }) {
  const say = messages();
  const { finding, expect, exact, reports } = wording;
  return (
    <tr>
      <td>
        <Said>{excerpt(wording.text, EXCERPT)}</Said>
        <small>
          {say.clauses(expect === 'ignore' && say.detail.nearMiss, !exact && say.detail.inexact)}{' '}
          <ReportLink id={reports.at(-1) ?? ''}>{say.detail.report}</ReportLink>
        </small>
      </td>
      <td>
        <Mark look={lookOfShare(wording)}>{say.wordingFindings[finding]}</Mark>
        <small>
          <ShareOfRuns expect={expect} share={wording} />
        </small>
      </td>
    </tr>
  );
}

export function BaselineCharts({ baseline }: { baseline: Baseline }) {
  const say = messages();
  const { shown, even } = notablePairs(baseline);
  return (
    <>
      <h4>{say.detail.baseline}</h4>
      <Few of={shown} noun="pair">
        {(pair) => (
          <>
            <p>
              <Said>{excerpt(pair.task, EXCERPT)}</Said>{' '}
              <small>{say.clauses(say.detail.pairRuns(pair.runs.with, pair.runs.without), pair.model)}</small>
            </p>
            <div class="columns">
              {MEASURES.map((measure) => {
                const comparison = pair[measure];
                const of = measure === 'checks' ? pair.checks?.of : undefined;
                return comparison && <Compared label={say.measures[measure]} comparison={comparison} of={of} />;
              })}
            </div>
          </>
        )}
      </Few>
      {even > 0 && <p>{say.evenPairs(even)}</p>}
      {shown.some(({ runs }) => runs.with > 1 || runs.without > 1) && <p class="quiet">{say.detail.spread}</p>}
    </>
  );
}

function Compared({ label, comparison, of }: { label: string; comparison: Comparison; of: number | undefined }) {
  const say = messages();
  const reach = ({ mean, deviation = 0 }: Spread) => mean + deviation;
  const scale = of ?? Math.max(reach(comparison.with), reach(comparison.without));
  return (
    <figure>
      <figcaption>
        {say.detail.measure(label, of)}
        <strong>{meanAndSpread(comparison.difference, { signed: true })}</strong>
      </figcaption>
      {(['with', 'without'] as const).map((side) => {
        const { mean, deviation } = comparison[side];
        return (
          <small>
            {say.detail[side](meanAndSpread(comparison[side]))}
            <Bar
              value={mean / scale}
              range={deviation ? [(mean - deviation) / scale, (mean + deviation) / scale] : undefined}
              second={side === 'without'}
            />
          </small>
        );
      })}
    </figure>
  );
}

export function ScoreChart({ score }: { score: Score }) {
  const say = messages();
  const isScored = score.areas.some(({ points }) => points !== null);
  return (
    <div class="score">
      <p>
        <Prose>{isScored ? say.detail.total(score.total, score.outOf) : say.detail.notesOnly}</Prose> ·{' '}
        <ReportLink id={score.report}>{score.reporter ?? say.detail.report}</ReportLink>
      </p>
      <div class="columns">
        {score.areas.map(({ area, points, outOf }) => (
          <small>
            {say.detail.points(say.scoreAreas[area], points, outOf)}
            {points !== null && <Bar value={points / outOf} />}
          </small>
        ))}
      </div>
      <p>
        <Said>{score.notes}</Said>
      </p>
    </div>
  );
}
