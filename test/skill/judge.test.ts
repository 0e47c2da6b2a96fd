import { describe, expect, test } from 'vitest';
import { calibrationOf } from '../../src/skill/judge/calibration.js';
import { CRITERION_NAMES } from '../../src/skill/judge/criteria.js';
import { GOLD_SET } from '../../src/skill/judge/gold-set.js';
import { opinionsRequest, readOpinions } from '../../src/skill/judge/opinions.js';

describe("a judge's reply", () => {
  const FILE = ['# Notes', '', 'Always do your', '  very best.', 'Be careful.', 'Be careful.', '请认真思考。'].join(
    '\r\n',
  );
  const read = (...findings) =>
    readOpinions(JSON.stringify({ findings: findings.map((each) => ({ criterion: 'no-effect', ...each })) }), FILE);

  test.each([
    [{ quote: 'Always do your very best.', line: 3 }, 3],
    [{ quote: 'very best.', line: 99 }, 4],
    [{ quote: 'Be careful.', line: 6 }, 6],
    [{ quote: '请认真思考' }, 7],
  ])('%j is placed on line %i', (finding, line) => {
    expect(read(finding)).toMatchObject({ kept: [{ line, quote: finding.quote }], discarded: 0 });
  });

  test.each([
    { quote: 'Always do your worst.', line: 3 },
    { quote: 'do', line: 3 },
    { quote: '', line: 2 },
    { line: 5 },
    { quote: 'Be careful.', criterion: 'toString' },
  ])('%j is discarded', (finding) => {
    expect(read(finding)).toEqual({ kept: [], discarded: 1 });
  });

  test('a repeated finding is one, and no list is not an empty list', () => {
    expect(read({ quote: 'Be careful.' }, { quote: 'Be careful.' }).kept).toHaveLength(1);
    expect([readOpinions('It looks fine.', FILE), read()]).toEqual([undefined, { kept: [], discarded: 0 }]);
  });
});

describe('calibration', () => {
  const answering = (opinionsOf) =>
    calibrationOf(GOLD_SET.map((gold) => ({ ...gold, answer: { kept: opinionsOf(gold), discarded: 0, model: 'm' } })));
  const right = ({ labels }) => labels.flatMap(({ criterion, lines }) => lines.map((line) => ({ criterion, line })));
  const counted = ({ criteria }) => Object.keys(criteria).filter((name) => criteria[name].countsTowardsScore);

  test('the gold set has labels for each criterion, and skills with none, and the judge is shown no label', () => {
    for (const { labelled } of Object.values(answering(right).criteria)) expect(labelled).toBeGreaterThanOrEqual(5);
    expect(GOLD_SET.filter(({ labels }) => labels.length === 0).length).toBeGreaterThanOrEqual(2);
    for (const { text } of GOLD_SET) expect(opinionsRequest(text, '2026-01-01')).not.toMatch(/[«»]/);
  });

  test('a fault that is shown at two places is found once', () => {
    const calibration = answering(right);
    expect(calibration.overall).toMatchObject({ precision: 1, recall: 1, wrong: 0 });
    expect(counted(calibration)).toEqual(CRITERION_NAMES);
  });

  test('a judge that finds too much or nothing counts for nothing there', () => {
    const calibration = answering((gold) => [
      ...right(gold).filter(({ criterion }) => criterion !== 'no-end'),
      { criterion: 'stale', line: 2 },
    ]);
    expect(calibration.criteria).toMatchObject({
      stale: { found: 5, wrong: GOLD_SET.length, precision: 5 / (5 + GOLD_SET.length), recall: 1 },
      'no-end': { precision: null, recall: 0 },
    });
    expect(counted(calibration)).toEqual(['no-effect', 'inconsistent-term', 'should-be-manual']);
  });

  test('a skill with no answer is no miss, and then nothing counts', () => {
    const answerTo = (gold, at) => (at === 0 ? { error: 'No.' } : { kept: right(gold), discarded: 0, model: 'm' });
    const calibration = calibrationOf(GOLD_SET.map((gold, at) => ({ ...gold, answer: answerTo(gold, at) })));
    expect([calibration.unanswered, calibration.overall.recall, counted(calibration)]).toEqual([1, 1, []]);
  });
});
