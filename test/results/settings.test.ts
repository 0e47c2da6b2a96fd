import { describe, expect, test } from 'vitest';
import { query } from '../../src/index.js';
import { summaryOf } from '../../src/results/index.js';
import { digestFolder } from '../../src/skill/index.js';
import { filesOf, SKILL } from '../support/builders.js';
import { aFolder, writeFiles } from '../support/folders.js';
import {
  cellOf,
  derived,
  digest,
  judgedRun,
  passing,
  printed,
  printedLayers,
  report,
  resultOf,
  run,
  times,
  verdictOf,
} from './support.js';

const misses = (overrides) => report({ runs: times(3, () => run('not-selected')), ...overrides });
const probe = (status, overrides) => report({ listing: { status }, runs: undefined, ...overrides });
const of = (digit, day, skill = {}) => ({
  skill: { ...SKILL, digest: digit && digest(digit), ...skill },
  testedAt: `2026-12-${day}`,
});
const brief = ({ status, model, company }) => [status, model, company];

describe('identity', () => {
  test('four spellings of a source, in any letter case of the name, are one skill', () => {
    const sources = [
      'example-org/skills',
      'example-org/skills.git',
      'https://github.com/Example-Org/skills',
      'https://github.com/example-org/skills.git',
    ];
    const reports = sources.map((source, index) =>
      report({ skill: { source, name: index % 2 ? 'Release-Notes' : SKILL.name } }),
    );
    expect(derived(reports).results.map((result) => [result.skill, result.reports.length])).toEqual([[SKILL, 4]]);
  });

  test('a leading v does not split a version, nor letter case a model', () => {
    const reports = [
      report({ version: 'v7', client: { model: 'Large' } }),
      report({ version: '7', client: { model: 'large' } }),
    ];
    expect(derived(reports).results.map((result) => result.verdicts.length)).toEqual([1]);
  });

  test.each([
    [['Announce version 2!', ' announce  version 2', 'ANNOUNCE version “2”.'], 1],
    [['发布 2.0 公告。', '发布2.0公告', '发布２．０公告！'], 1],
    [['Write it in C++', 'Write it in C'], 2],
  ])('%o are %i wording(s)', (texts, count) => {
    expect(
      resultOf(report({ runs: texts.map((text) => run('selected', null, { text })) })).battery.wordings,
    ).toHaveLength(count);
  });
});

describe('settings', () => {
  test("a weak model's misses do not fail the skill for a strong one", () => {
    const result = resultOf(passing({ client: { model: 'strong' } }), misses({ client: { model: 'weak' } }));
    expect(printed(result).verdicts.map(brief)).toEqual([
      ['pass', 'strong', 'alone'],
      ['fails', 'weak', 'alone'],
    ]);
    expect(printed(result).verdict.sentence).toMatch(
      /^Pass: with strong, .*; another setting differs \(with weak: Fails at selection\)\.$/,
    );
  });

  test('runs alone and among 40 other skills are not pooled, and share the install', () => {
    const crowd = { client: { otherSkills: times(40, (index) => `other-${index}`) }, install: undefined };
    const verdicts = (...reports) => printed(resultOf(...reports)).verdicts.map(brief);
    expect(verdicts(passing(), misses(crowd))).toEqual([
      ['pass', null, 'alone'],
      ['fails', null, 'beside-others'],
    ]);
    expect(verdicts(probe('full', { install: { status: 'identical', extraSetup: [] } }), passing(crowd))[0]).toEqual([
      'pass',
      null,
      'beside-others',
    ]);
  });

  test('with no runs, the one beside others leads, in the verdict and in the layers', () => {
    const beside = { client: { beside: [{ source: 'other-org/skills', skills: 14 }] } };
    const reports = [probe('absent', beside), probe('full')];
    expect(verdictOf(...reports).sentence).toMatch(
      /^Fails at listing: beside other skills, .*differs \(alone: Not decided\)\.$/,
    );
    expect(cellOf(...reports).layers.listing.state).toBe('failed');
  });
});

describe('revisions', () => {
  const leading = (reports, options) => derived(reports, options).results[0].verdict.digest;

  test('after a fix the old failure no longer leads, though it stays', () => {
    const old = misses(of('a', '01'));
    expect(printed(resultOf(old, probe('full', of('b', '02')))).verdicts).toMatchObject([
      { status: 'in-queue', digest: digest('b'), stale: [] },
      { status: 'fails', digest: digest('a'), stale: ['skill'] },
    ]);
    expect(cellOf(old, probe('full', { ...of('b', '02'), version: '2.0.0' })).judged.client.version).toBe('2.0.0');
    expect(cellOf(probe('absent', of('a', '01')), probe('full', of('b', '02'))).layers.listing.state).toBe('passed');
  });

  test('a verdict is shown with the battery and the baseline that it rests on', () => {
    const worse = report({
      ...of('a', '01'),
      runs: [judgedRun(0), run('not-selected', null, { text: 'Third wording.' })],
    });
    expect(resultOf(worse, passing(of('b', '02')))).toMatchObject({
      verdict: { status: 'pass' },
      battery: { clean: true },
      baseline: { checks: { with: 4, without: 2 } },
      counts: { selection: { selected: 6, 'not-selected': 1 } },
    });
  });

  test('the full tasks of a retest that follows a narrowed one are judged', () => {
    const failure = report({ ...of('a', '01'), runs: [judgedRun(0)] });
    const small = [run('selected', 'complete', { text: 'A smaller task.' })];
    const narrowed = report({ ...of('a', '01'), runs: small, follows: { report: failure.id, as: 'narrowed' } });
    const whole = passing({ ...of('b', '02'), follows: { report: narrowed.id, as: 'after-fix' } });
    const result = resultOf(failure, narrowed, { ...whole, runs: [...whole.runs, ...structuredClone(small)] });
    expect([result.verdict.status, result.narrowed.outcome]).toEqual(['pass', { complete: 2 }]);
  });

  test('after a revert the first revision is current again', () => {
    expect(verdictOf(passing(of('a', '01')), misses(of('b', '02')), probe('full', of('a', '03')))).toMatchObject({
      status: 'pass',
      digest: digest('a'),
      stale: [],
    });
  });

  test('a late report on an old commit does not become the newest, but a later edit does', () => {
    const at = (day) => ({ commit: `${day}`.repeat(4), committedAt: `2026-11-${day}T12:00:00Z` });
    const reports = [passing(of('b', '01', at(20))), misses(of('a', '10', at(10)))];
    expect(leading(reports)).toBe(digest('b'));
    expect(leading([...reports, report(of('c', '11'))])).toBe(digest('c'));
  });

  test('one commit, short or long, or a CRLF twin joins two digests', () => {
    const settings = (...skills) => resultOf(...skills.map((each) => report(each))).verdicts.map((each) => each.digest);
    expect(settings(of('a', '01', { commit: '1234567' }), of('b', '02', { commit: '1234567890' }))).toEqual([
      digest('a'),
    ]);
    expect(settings(of('c', '01'), of('a', '02', { rawDigest: digest('c') }), of('a', '03'))).toEqual([digest('a')]);
  });

  test('a report with no digest is of the revision that was current on its day', () => {
    const reports = [
      probe('full', of('a', '01')),
      misses(of(undefined, '05')),
      probe('full', of('b', '10')),
      passing(of(undefined, '15')),
    ];
    expect(resultOf(...reports).verdicts).toMatchObject([
      { status: 'pass', digest: digest('b') },
      { status: 'fails', digest: digest('a') },
    ]);
  });

  test('a pinned commit is current, if a report shows which revision it is', () => {
    const reports = [passing(of('a', '01', { commit: '1111111aaa' })), misses(of('b', '02', { commit: '2222222' }))];
    const pinned = (skill) => leading(reports, { config: { skills: [{ source: SKILL.source, ...skill }] } });
    expect([
      pinned({ commit: '1111111' }),
      pinned({ name: SKILL.name, commit: '1111111' }),
      pinned({ commit: '3333333' }),
    ]).toEqual(['a', 'a', 'b'].map(digest));
  });

  test("the folder in the registry's own repository is current, also before it is tested", async () => {
    const skillFile = (body) => ({
      'skills/release-notes/SKILL.md': `---\nname: release-notes\ndescription: Notes.\n---\n${body}\n`,
    });
    const root = aFolder({ ...skillFile('First.'), 'skill-compat.yml': `repository: ${SKILL.source}\n` });
    const own = digestFolder(`${root}/skills/release-notes`);
    writeFiles(root, filesOf(passing(of('a', '01', { digest: own })), misses(of('b', '02'))));
    const verdict = async () => (await query({ root, now: new Date('2026-12-25') })).results[0].verdict;
    expect(await verdict()).toMatchObject({ status: 'pass', digest: own, stale: [] });
    writeFiles(root, skillFile('Edited.'));
    expect((await verdict()).stale).toEqual(['skill']);
  });
});

describe('causes', () => {
  const stored = (name, status, evidence) =>
    report({
      origin: { kind: 'recorded', tool: 'skill-compat probe' },
      client: { name },
      listing: { status, evidence: `The client's request to the model ${evidence}` },
      runs: undefined,
    });

  test.each([
    ['built-in-name', "has only the client's own skill of this name."],
    [
      'description-too-long',
      'does not have the skill. skill-compat doctor says: The description has 1,068 characters, and more.',
    ],
    ['defect', 'does not have the skill. skill-compat doctor says: SKILL.md has no frontmatter.'],
    [undefined, 'does not have the skill.'],
  ])("%s is read from an older probe's words", async (cause, evidence) => {
    const [result] = (await query({ root: aFolder(filesOf(stored('codex', 'absent', evidence))) })).results;
    expect([result.verdict.status, result.verdict.cause, /because/.test(result.verdict.sentence)]).toEqual([
      'fails',
      cause,
      Boolean(cause),
    ]);
  });

  test('what a client does to every skill is no flaw of one, and no difference', () => {
    const [skill] = derived([
      stored('codex', 'name-only', 'has the name and no description.'),
      stored('opencode', 'full', 'has it all.'),
    ]).skills;
    expect(printedLayers(skill.cell('codex')).listing).toMatchObject({ state: 'passed', short: 'listed' });
    expect(skill.differences).toEqual([]);
    expect(cellOf(probe('name-only')).layers.listing.state).toBe('partial');
  });
});

describe('a summary', () => {
  const codeOf = (...reports) => summaryOf(cellOf(...reports)).code;

  test.each([
    ['pass', [passing()]],
    ['fails', [probe('absent')]],
    ['listed', [probe('absent'), probe('full', { version: '2.0.0' })]],
    ['limited', [probe('full'), probe('name-only', { client: { model: 'small' } })]],
    ['hidden', [probe('hidden')]],
    ['tried', [report()]],
    ['installed', [report({ install: { status: 'identical' }, runs: undefined })]],
  ])('is "%s"', (code, reports) => {
    expect(codeOf(...reports)).toBe(code);
  });
});

describe('a regression', () => {
  const selected = (hits, runs, version) =>
    report({ version, runs: times(runs, (index) => run(index < hits ? 'selected' : 'not-selected')) });
  const layersIn = (...reports) => cellOf(...reports).regressions.map(({ layer }) => layer);

  test('needs a difference beyond chance', () => {
    expect(layersIn(selected(1, 1, '1.0.0'), selected(49, 50, '2.0.0'))).toEqual([]);
    expect(layersIn(selected(1, 1, '1.0.0'), selected(0, 1, '2.0.0'))).toEqual([]);
    expect(layersIn(selected(50, 50, '1.0.0'), selected(40, 50, '2.0.0'))).toEqual(['selection']);
  });

  test('or a layer that the machine decides, in the same company', () => {
    expect(layersIn(probe('full'), probe('absent', { version: '2.0.0' }))).toEqual(['listing']);
    expect(layersIn(probe('full'), probe('absent', { version: '2.0.0', client: { otherSkills: ['pdf'] } }))).toEqual(
      [],
    );
  });
});

describe('routes', () => {
  const plugin = (status) => probe(status, { install: { status: 'identical', method: 'plugin' } });
  const scoped = (scope, status) => probe(status, { install: { status: 'identical', scope } });
  const summary = (...reports) => {
    const { code, problems } = summaryOf(cellOf(...reports));
    return [code, ...problems.map(({ route, model }) => route ?? model)];
  };

  test('a skill that is dropped only as a plugin does not fail for everyone', () => {
    expect(summary(scoped('project', 'full'), plugin('absent'))).toEqual(['limited', 'plugin']);
    const missing = probe('absent', { install: { status: 'missing', method: 'plugin' } });
    expect(summary(scoped('project', 'full'), missing)).toEqual(['limited', 'plugin']);
  });

  test('a global install does not outvote a failure in a project, in either order', () => {
    expect(summary(scoped('project', 'absent'), scoped('global', 'full'))).toEqual(['fails', null]);
    expect(summary(scoped('global', 'full'), scoped('project', 'absent'))).toEqual(['fails', null]);
  });

  test('what happens in every setting is one problem', () => {
    expect(summary(plugin('absent'), probe('absent'), probe('absent', { client: { model: 'small' } }))).toEqual([
      'fails',
      null,
    ]);
  });

  test('another route in a later version is no regression', () => {
    const later = probe('absent', { version: '2.0.0', install: { status: 'missing', method: 'plugin' } });
    expect(cellOf(scoped('project', 'full'), later).regressions).toEqual([]);
  });
});
