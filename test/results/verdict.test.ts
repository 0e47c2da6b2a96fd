import { describe, expect, test } from 'vitest';
import {
  blockedRun,
  cleanBattery,
  derived,
  judgedRun,
  passing,
  passingRuns,
  report,
  run,
  threePairs,
  times,
  verdictOf,
} from './support.js';

const baselineRun = (met, rest = {}) => judgedRun(met, { baseline: true, ...rest });
const withRuns = (...runs) => passing({ runs: [...passingRuns(), ...runs] });
const probe = (layers, overrides = {}) => report({ runs: undefined, ...layers, ...overrides });
const nearMiss = (status, text = 'First near miss.') => run(status, null, { text, expect: 'ignore' });
const [second, otherPrompts] = [{ text: 'Second wording.' }, () => cleanBattery().slice(1)];

describe('a pass', () => {
  test('needs all four questions, and gives their counts', () => {
    expect(verdictOf(passing({ client: { model: 'large' } }))).toEqual({
      status: 'pass',
      stale: [],
      model: 'large',
      digest: null,
      company: 'alone',
      sentence:
        'Pass: with large, it was selected in 5 of 5 runs, stayed out of near misses in 2 of 2 runs, finished 3 of 3 runs and met 100% of the checks against 50% without the skill, in 3 pairs of runs.',
    });
  });

  test('survives 1 miss in 60, and one stray miss or failed install against 50 clean reports', () => {
    const sixty = withRuns(...times(54, () => run('selected', null, second)), run('not-selected', null, second));
    expect(verdictOf(sixty).sentence).toMatch(/^Pass: it was selected in 59 of 60 runs/);
    const clean = times(50, () => passing());
    expect(verdictOf(...clean, report({ runs: [run('not-selected')] })).status).toBe('pass');
    expect(
      verdictOf(...clean, probe({ install: { status: 'missing' } }, { client: { os: 'windows' } })).sentence,
    ).toMatch(/^Pass: .*; it was not installed in 1 of 51 reports, on Windows\.$/);
  });

  test('is "works with setup" when most reports that speak of extra steps list some', () => {
    const steps = () => passing({ install: { status: 'present', extraSetup: ['Moved the folder.'] } });
    const verdict = verdictOf(probe({ install: { status: 'misplaced' } }), steps());
    expect(verdict).toMatchObject({ status: 'works-with-setup', setup: ['Moved the folder.'] });
    expect(verdict.sentence).toContain('1 extra step (Moved the folder)');
    expect(verdictOf(passing(), passing(), steps()).status).toBe('pass');
    const silent = () => probe({ install: { status: 'present' } });
    expect(verdictOf(steps(), silent(), silent()).status).toBe('works-with-setup');
  });

  test('counts a run that ended on a question if it met all its checks, and otherwise not at all', () => {
    const asked = (met) => ({
      ...judgedRun(met, second),
      outcome: { ...judgedRun(met).outcome, status: 'awaiting-input' },
    });
    expect(verdictOf(withRuns(asked(4), asked(3), run('selected', 'awaiting-input'))).sentence).toMatch(
      /^Pass: .*finished 4 of 4 runs/,
    );
  });

  test('is never given on a narrowed retest', () => {
    const failure = report({ runs: times(2, () => run('selected', 'failed')) });
    expect(verdictOf(failure, passing({ follows: { report: failure.id, as: 'narrowed' } })).status).toBe('fails');
  });

  test('is stale and queued when what it rests on is, even beside a fresh probe', () => {
    const reports = [passing({ testedAt: '2026-01-01' }), probe({ listing: { status: 'full' } })];
    const all = derived(reports);
    expect(all.results[0].stale).toEqual([]);
    expect(verdictOf(...reports).sentence).toMatch(/^Pass \(stale: old\): .*due for a retest\.$/);
    expect(all.dueRetests).toMatchObject([{ client: { name: 'codex', version: '1.0.0' }, stale: ['age'] }]);
    expect(derived([passing({ testedAt: '2026-01-01' }), passing({ version: '2.0.0' })]).dueRetests).toEqual([]);
  });
});

describe('a failure', () => {
  const failedEvery = (each) =>
    each.baseline || !each.outcome ? each : { ...each, outcome: { ...each.outcome, status: 'failed' } };

  test.each([
    ['Fails at discovery: it was not found in 1 of 1 report.', probe({ discovery: { status: 'not-found' } })],
    ['Fails at install: it was not installed in 1 of 1 report.', probe({ install: { status: 'missing' } })],
    ['Fails at listing: it was not listed in 1 of 1 report.', probe({ listing: { status: 'absent' } })],
    [
      'Fails at selection: it was selected in 5 of 9 runs, where a pass needs 90%.',
      withRuns(...times(4, () => run('not-selected', null, second))),
    ],
    [
      'Fails at selection: it stayed out of near misses in 2 of 5 runs, where a pass needs 90%.',
      withRuns(...times(3, () => nearMiss('selected'))),
    ],
    [
      'Fails at selection: it was selected in 45 of 48 runs, and was wrong in all 3 runs of 1 prompt.',
      withRuns(...times(40, () => run('selected', null, second)), ...times(3, () => run('not-selected'))),
    ],
    [
      'Fails at selection: it loaded when called by name in 0 of 2 runs, where a pass needs 90%.',
      report({ runs: times(2, () => run('attempted', null, { naming: 'named' })) }),
    ],
    [
      'Fails at outcome: it finished 0 of 3 runs, where a pass needs 85%.',
      passing({ runs: passingRuns().map(failedEvery) }),
    ],
    [
      'Fails at outcome: it finished 3 of 9 runs, where a pass needs 85%.',
      withRuns(...times(6, () => run('selected', 'failed', second))),
    ],
  ])('%s', (sentence, one) => {
    expect(verdictOf(one)).toMatchObject({ status: 'fails', layer: /at (\w+)/.exec(sentence)[1], sentence });
  });

  test('is what one extra check in 30 runs earns, unless the checks were too easy to tell', () => {
    const complete = (met) => ({ ...judgedRun(met), outcome: { ...judgedRun(met).outcome, status: 'complete' } });
    const thirty = (met) => [
      complete(met + 1),
      ...times(29, () => complete(met)),
      ...times(30, () => baselineRun(met)),
    ];
    expect(verdictOf(passing({ runs: [...thirty(3), ...otherPrompts()] })).sentence).toBe(
      'Fails at outcome: it met 76% of the checks against 75% without the skill, in 30 pairs of runs, so it adds less than 10 points.',
    );
    const easy = [...times(30, () => judgedRun(4)), ...times(30, (index) => baselineRun(index === 0 ? 3 : 4))];
    const verdict = verdictOf(passing({ runs: [...easy, ...otherPrompts()] }));
    expect(verdict).toMatchObject({ status: 'in-queue', missing: [expect.stringMatching(/^harder checks/)] });
    expect(verdict.runsToDecide).toBeUndefined();
  });

  test('of a probed layer takes most reports, or the newest in a tie, and names the minority', () => {
    const listed = (status, os) => probe({ listing: { status } }, { client: { os } });
    expect(verdictOf(listed('absent'), listed('full')).status).toBe('in-queue');
    expect(verdictOf(listed('full'), listed('absent')).status).toBe('fails');
    expect(verdictOf(listed('absent', 'linux'), listed('absent', 'linux'), listed('full', 'macos')).sentence).toMatch(
      /^Fails at listing: .*; it was listed in full in 1 of 3 reports, on macOS\.$/,
    );
  });

  test('is replaced by a retest after a fix, but not by a repeat, a block or a probe', () => {
    const miss = report({ runs: times(4, () => run('not-selected', null, second)) });
    const follows = (as) => ({ follows: { report: miss.id, as } });
    expect(verdictOf(miss, passing(follows('after-fix'))).sentence).toMatch(
      /^Pass: .*1 report from before a change not judged\.$/,
    );
    expect(verdictOf(miss, passing(follows('repeat'))).status).toBe('fails');
    expect(verdictOf(miss, report({ ...follows('after-fix'), runs: [blockedRun()] })).status).toBe('fails');
    expect(verdictOf(miss, probe({ listing: { status: 'full' } }, follows('after-fix'))).status).toBe('fails');
  });
});

describe('an undecided verdict says what would decide it, in runs', () => {
  const PAIRS = '3 pairs of checked runs with and without the skill';
  const EVERYTHING = ['3 prompts that should select it', '2 near misses', PAIRS];

  test.each([
    [{ install: undefined }, ['an install by its README'], undefined],
    [{ install: { status: 'identical' } }, ['a report that says whether the install needed extra steps'], undefined],
    [{ runs: cleanBattery() }, [PAIRS], 6],
    [{ runs: [...cleanBattery(), baselineRun(2)] }, ['2 more pairs of checked runs with and without the skill'], 4],
    [{ runs: passingRuns().slice(0, -1) }, ['1 more near miss'], 1],
    [{ runs: threePairs() }, ['2 more prompts that should select it', '2 near misses'], 4],
    [{ runs: [blockedRun()] }, EVERYTHING, 8],
    [{ runs: [run('not-selected', 'failed', { naming: 'hinted' })] }, EVERYTHING, 8],
    [{ runs: [...passingRuns(), run('not-selected')] }, ['4 more runs in which it is selected'], 4],
    [{ runs: [...passingRuns(), run('selected', 'failed')] }, ['3 more runs that it finishes'], 3],
  ])('%#', (overrides, missing, runsToDecide) => {
    const verdict = verdictOf(passing(overrides));
    expect([verdict.status, verdict.missing, verdict.runsToDecide]).toEqual(['in-queue', missing, runsToDecide]);
  });

  test('and exactly that many good runs do', () => {
    const withGood = (count) => verdictOf(withRuns(run('not-selected'), ...times(count, () => run('selected'))));
    expect(withGood(3).sentence).toMatch(/^Not decided: it was selected in 8 of 9 runs.*\(at least 1 more run\)\.$/);
    expect(withGood(4).status).toBe('pass');
  });

  test('one run decides nothing', () => {
    for (const one of [run('not-selected'), run('selected', 'failed'), nearMiss('selected')])
      expect(verdictOf(report({ runs: [one] })).status).toBe('in-queue');
  });

  test('a task that failed before a fix has to be run again', () => {
    const miss = report({ runs: [run('not-selected', null, { text: 'Left out later.' })] });
    expect(verdictOf(miss, passing({ follows: { report: miss.id, as: 'after-fix' } })).missing).toEqual([
      'a retest of 1 task that failed before the fix',
    ]);
  });
});

describe('a skill that is hidden by its own wish', () => {
  const called = (each) => ({ ...each, task: { ...each.task, naming: 'named' } });

  test.each([{ status: 'hidden' }, { status: 'absent', cause: 'paths' }])(
    'is judged on calls by name (%o)',
    (listing) => {
      const runs = passingRuns().filter(({ task }) => task.expect !== 'ignore');
      const unasked = times(3, () => run('not-selected'));
      expect(verdictOf(passing({ listing, runs: [...runs.map(called), ...unasked] })).sentence).toMatch(
        /^Pass: it loaded when called by name in 5 of 5 runs.*judged on calls by name\.$/,
      );
      expect(verdictOf(passing({ listing, runs: unasked })).missing).toContain('3 prompts that should call it by name');
    },
  );

  test('from the installer does not fail at discovery', () => {
    expect(verdictOf(passing({ discovery: { status: 'not-found', cause: 'internal' } })).status).toBe('pass');
  });
});
