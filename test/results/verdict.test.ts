import { describe, expect, test } from 'vitest';
import { share } from '../../src/messages/en/results.js';
import { shareOf } from '../../src/results/statistics.js';
import { SKILL } from '../support/builders.js';
import {
  blockedRun,
  cleanBattery,
  derived,
  digest,
  judgedRun,
  passing,
  printed,
  report,
  resultOf,
  run,
} from './support.js';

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
    expect(result.verdict).toMatchObject({ status: 'fails', layer: 'outcome' });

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

describe('a verdict', () => {
  test('passes with its own instructions, a clean battery and more checks than the baseline', () => {
    expect(verdictOf(passing())).toEqual({
      status: 'pass',
      stale: [],
      sentence:
        'Pass: it installed by its own instructions, its battery of 5 prompts was clean, and it met 4 of 4 checks against 2 without the skill.',
    });
  });

  test('shows the extra steps, also where they got round a failed install', () => {
    const misplaced = report({ install: { status: 'misplaced' }, runs: undefined });
    const verdict = verdictOf(
      misplaced,
      passing({ install: { status: 'present', extraSetup: ['Moved the folder.'] } }),
    );
    expect(verdict).toMatchObject({ status: 'works-with-setup', setup: ['Moved the folder.'] });
    expect(verdict.sentence).toContain('1 extra step (Moved the folder)');
  });

  test.each([
    ['discovery', report({ discovery: { status: 'not-found' }, runs: undefined })],
    ['install', report({ install: { status: 'missing' }, runs: undefined })],
    ['listing', report({ listing: { status: 'absent' }, runs: undefined })],
    ['selection', passing({ runs: [...cleanBattery(), baselineRun(2), run('not-selected')] })],
    ['selection', passing({ runs: [...cleanBattery(), baselineRun(2), run('selected', null, { expect: 'ignore' })] })],
    ['selection', report({ runs: [run('attempted', null, { naming: 'named' })] })],
    ['outcome', report({ runs: [run('selected', 'failed')] })],
    ['outcome', passing({ runs: [...cleanBattery(), baselineRun(4)] })],
    ['outcome', passing({ runs: [...cleanBattery(), judgedRun(4), judgedRun(4), baselineRun(4)] })],
  ])('fails at %s (%#)', (layer, one) => {
    expect(verdictOf(one)).toMatchObject({
      status: 'fails',
      layer,
      sentence: expect.stringContaining(`Fails at ${layer}: `),
    });
  });

  test.each([
    [{ install: undefined }, ['an install by its README']],
    [{ install: { status: 'identical' } }, ['a report that says whether the install needed extra steps']],
    [{ runs: cleanBattery() }, ['a baseline run with checks']],
    [{ runs: [...cleanBattery().slice(0, 4), baselineRun(2)] }, ['1 more near miss']],
    [
      { runs: [judgedRun(4), judgedRun(4), judgedRun(4), baselineRun(2)] },
      ['2 more prompts that should select it', '2 near misses'],
    ],
    [{ runs: [blockedRun()] }, ['a trigger battery', 'a baseline run with checks']],
    [
      { runs: [run('not-selected', 'failed', { naming: 'hinted' })] },
      ['a trigger battery', 'a baseline run with checks'],
    ],
  ])('stays in the queue and names what is missing (%#)', (overrides, missing) => {
    expect(verdictOf(passing(overrides))).toMatchObject({ status: 'in-queue', missing });
  });

  test('is never a pass on a narrowed retest', () => {
    const failure = report({ runs: [run('selected', 'failed')] });
    expect(verdictOf(failure, passing({ follows: { report: failure.id, as: 'narrowed' } })).status).toBe('fails');
  });

  test('judges the fixed skill and says what it left out, but a mere repeat or a blocked retest changes nothing', () => {
    const old = { skill: { ...SKILL, digest: digest('a') }, testedAt: '2026-12-01' };
    const fixed = { skill: { ...SKILL, digest: digest('b') } };
    const miss = report({ ...old, runs: [run('not-selected', null, { text: 'Second wording.' })] });
    const follows = (as) => ({ follows: { report: miss.id, as } });
    expect(verdictOf(miss, passing(follows('after-fix'))).sentence).toMatch(
      /^Pass: .*1 report from before a change not judged\.$/,
    );
    expect(verdictOf(miss, passing(fixed)).status).toBe('pass');
    expect(verdictOf(miss, passing(follows('repeat'))).status).toBe('fails');
    expect(verdictOf(miss, report({ ...fixed, ...follows('after-fix'), runs: [blockedRun()] })).status).toBe('fails');
    expect(
      verdictOf(miss, report({ ...follows('after-fix'), listing: { status: 'full' }, runs: undefined })).status,
    ).toBe('fails');
  });

  const [first, second] = ['a', 'b'].map((digit, day) => ({
    skill: { ...SKILL, digest: digest(digit) },
    testedAt: `2026-12-0${day + 1}`,
  }));

  test('is no pass while a task that failed before a change has not been run since', () => {
    const miss = report({ ...first, runs: [run('not-selected', null, { text: 'Left out later.' })] });
    for (const change of [second, { follows: { report: miss.id, as: 'after-fix' } }]) {
      expect(verdictOf(miss, passing(change)).missing).toEqual(['a retest of 1 task that failed before the change']);
    }
  });

  test('is no pass while a paired run fell short and was judged by no checks', () => {
    const text = 'Second wording.';
    const asked = run('selected', 'awaiting-input', { text });
    const runs = [...cleanBattery(), baselineRun(2), asked, baselineRun(4, { text })];
    expect(verdictOf(passing({ runs })).missing).toEqual(['checks for 1 paired run that fell short']);
  });

  test('follows a probe of a later revision, both ways', () => {
    const probe = (revision, status) => report({ ...revision, listing: { status }, runs: undefined });
    expect(verdictOf(passing(first), probe(second, 'absent'))).toMatchObject({ layer: 'listing', stale: [] });
    expect(verdictOf(probe(first, 'absent'), probe(second, 'full')).status).toBe('in-queue');
    expect(verdictOf(passing(first), probe(second, 'full'))).toMatchObject({ status: 'pass', stale: ['skill'] });
  });

  test('is shown with the battery and the baseline that it rests on', () => {
    const worse = report({ ...first, runs: [judgedRun(0), run('not-selected', null, { text: 'Third wording.' })] });
    expect(resultOf(worse, passing(second))).toMatchObject({
      verdict: { status: 'pass' },
      battery: { clean: true },
      baseline: { checks: { with: 4, without: 2 } },
      counts: { selection: { selected: 4, 'not-selected': 1 } },
    });
  });

  test('takes the full tasks of a retest that follows a narrowed one', () => {
    const failure = report({ ...first, runs: [judgedRun(0)] });
    const small = [run('selected', 'complete', { text: 'A smaller task.' })];
    const narrowed = report({ ...first, runs: small, follows: { report: failure.id, as: 'narrowed' } });
    const whole = passing({ ...second, follows: { report: narrowed.id, as: 'after-fix' } });
    const result = resultOf(failure, narrowed, { ...whole, runs: [...whole.runs, ...structuredClone(small)] });
    expect([result.verdict.status, result.narrowed.outcome]).toEqual(['pass', { complete: 2 }]);
  });

  test('is stale and queued when what it rests on is, even beside a fresh probe', () => {
    const all = derived([
      passing({ testedAt: '2026-01-01' }),
      report({ listing: { status: 'full' }, runs: undefined }),
    ]);
    expect(all.results[0].stale).toEqual([]);
    expect(printed(all.results[0]).verdict.sentence).toMatch(/^Pass \(stale: old\): .*due for a retest\.$/);
    expect(all.dueRetests).toMatchObject([{ client: { name: 'codex', version: '1.0.0' }, stale: ['age'] }]);
    expect(derived([passing({ testedAt: '2026-01-01' }), passing({ version: '2.0.0' })]).dueRetests).toEqual([]);
  });
});

test("scores are a total out of 25, marked as one person's, and change no verdict", () => {
  const result = printed(resultOf(report({ scores: { install: 5, trigger: 4, docs: 0, notes: 'Fine.' } })));
  expect(result.scores[0].words).toBe(
    "9 out of 25 (install 5/5, trigger 4/5, docs 0/5; output not scored), one person's judgement",
  );
  expect(result.verdict).toEqual(verdictOf(report()));
});
