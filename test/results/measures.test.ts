import { describe, expect, test } from 'vitest';
import { share } from '../../src/messages/en/results.js';
import { shareOf } from '../../src/results/statistics.js';
import { blockedRun, cleanBattery, derived, judgedRun, passing, printed, report, resultOf, run } from './support.js';

const verdictOf = (...reports) => printed(resultOf(...reports)).verdict;
const shareWords = (of) => share('select', of).replace('selected in ', '');
const baselineRun = (met, rest = {}) => judgedRun(met, { baseline: true, ...rest });

describe('the battery', () => {
  test('shows which wordings missed and which over-triggered', () => {
    const runs = [
      ...cleanBattery(),
      run('not-selected', null, { text: 'Third wording.' }),
      run('selected', null, { text: 'First near miss.', expect: 'ignore' }),
    ];
    const { battery } = resultOf(report({ runs }));
    expect(battery.wordings.filter((each) => each.finding !== 'clean')).toMatchObject([
      { text: 'Third wording.', finding: 'missed', hits: 1, runs: 2 },
      { text: 'First near miss.', finding: 'over-triggered', hits: 1, runs: 2 },
    ]);
    expect([battery.selected, battery.clean]).toEqual([{ hits: 3, runs: 4 }, false]);
  });

  test('gives a rate from ten runs, with its Wilson interval', () => {
    expect(shareWords(shareOf(8, 9))).toBe('8 of 9 runs');
    expect(shareOf(81, 263).rate.low).toBeCloseTo(0.2553, 4);
    expect(shareOf(81, 263).rate.high).toBeCloseTo(0.3662, 4);
    expect(shareWords(shareOf(10, 10))).toBe('10 of 10 runs (100%, 95% interval 72–100%)');
    expect(shareWords(shareOf(499, 500))).toContain('(99%');
  });
});

describe('the baseline', () => {
  test('a run that failed with no answer to judge met no check, on either side', () => {
    const text = 'First wording.';
    const timedOut = [run('selected', 'failed', { text }), run('selected', 'failed', { text })];
    const result = resultOf(passing({ runs: [...cleanBattery(), ...timedOut, baselineRun(2)] }));
    expect(result.baseline.checks.with).toBeCloseTo(4 / 3);
    expect(result.verdict).toMatchObject({ status: 'in-queue', reason: { gain: { pairs: 1, without: 0.5 } } });

    const failedAlone = run(null, 'failed', { text }, { baseline: true });
    expect(resultOf(report({ runs: [judgedRun(3), failedAlone] })).baseline.checks).toMatchObject({
      with: 3,
      without: 0,
    });
  });

  test('gives mean and spread of each side and of the difference', () => {
    const usage = (seconds) => ({ usage: { seconds, tokens: seconds * 100 } });
    const [pair] = resultOf(
      report({ runs: [judgedRun(4, usage(10)), judgedRun(2, usage(16))] }),
      report({ runs: [baselineRun(1, usage(20)), baselineRun(1, usage(28))] }),
    ).baseline.pairs;
    expect(pair.checks).toMatchObject({ of: 4, with: { mean: 3, deviation: Math.SQRT2 }, difference: { mean: 2 } });
    expect(pair.seconds.difference.mean).toBe(-11);
    expect(pair.seconds.difference.deviation).toBeCloseTo(Math.sqrt(18 + 32));
    expect(pair.tokens.difference.mean).toBe(-1100);
  });

  test.each([
    ['model', { client: { model: 'other' } }],
    ['version', { version: '0.1.0' }],
    ['client', { client: { name: 'cursor' } }],
    ['task', { runs: [baselineRun(1, { text: 'Another.' })] }],
    ['run, which was blocked', { runs: [{ ...blockedRun({ text: 'First wording.' }), baseline: true }] }],
  ])('pairs nothing with another %s', (_name, overrides) => {
    const { results } = derived([report({ runs: [judgedRun(4)] }), report({ runs: [baselineRun(1)], ...overrides })]);
    expect(results.flatMap((result) => result.baseline ?? [])).toEqual([]);
  });

  test('compares no checks that differ, and no run in which the skill was seen not to load', () => {
    const other = baselineRun(1);
    other.outcome.checks.pop();
    expect(resultOf(report({ runs: [judgedRun(4), other] })).baseline.checks).toBeUndefined();
    const alone = { ...judgedRun(4), selection: { status: 'not-selected', evidence: 'No read.' } };
    expect(resultOf(report({ runs: [alone, baselineRun(1)] })).baseline).toBeUndefined();
  });
});

test("scores are a total out of 25, marked as one person's, and change no verdict", () => {
  const result = printed(resultOf(report({ scores: { install: 5, trigger: 4, docs: 0, notes: 'Fine.' } })));
  expect(result.scores[0].words).toBe(
    "9 out of 25 (install 5/5, trigger 4/5, docs 0/5; output not scored), one person's judgement",
  );
  expect(result.verdict).toEqual(verdictOf(report()));
});
