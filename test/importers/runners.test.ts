import { describe, expect, test } from 'vitest';
import { imported, SKILL_FILE } from './support.js';

const [SOUP, WINE] = ['Make this soup feed nine.', 'Which wine goes with trout?'];
const NO_CREDIT = 'Credit balance is too low';
const used = (value = 'scale-recipe') => ({ type: 'skill-used', value });
const notUsed = { type: 'not-skill-used', value: 'scale-recipe' };
const brief = ({ baseline, selection, outcome, block }) =>
  [baseline && 'baseline', selection?.status, outcome?.status, block && `${block.kind} ${block.stage}`]
    .filter(Boolean)
    .join(', ');

describe("promptfoo's cases", () => {
  const config = (tests, more = {}) => ({
    prompts: ['{{ task }}'],
    providers: ['anthropic:claude-agent-sdk'],
    tests,
    ...more,
  });

  test('become a plan, with machine checks where there is the kind', async () => {
    const assert = [
      used(),
      { type: 'llm-rubric', value: 'Feeds {{n}}.' },
      { type: 'javascript', value: 'output.length' },
    ];
    const { skill, tasks, repeats, notes } = await imported({
      'promptfooconfig.json': config(
        [{ description: 'A soup', vars: { task: SOUP, n: 9 }, assert }, 'file://more/*.yaml'],
        {
          defaultTest: { assert: [{ type: 'not-contains', value: 'Sorry' }] },
          evaluateOptions: { repeat: 3 },
        },
      ),
      'more/a.yaml': '- vars: { task: file://wine.txt }\n  assert: [{ type: not-skill-used, value: { pattern: "*" } }]',
      'wine.txt': `${WINE}\n`,
    });
    const polite = { text: 'Not so: The answer has "Sorry".', kind: 'contains', value: 'Sorry', not: true };
    expect([skill.name, repeats]).toEqual(['scale-recipe', 3]);
    expect(tasks).toEqual([
      { id: 'a-soup', text: SOUP, checks: [polite, 'Feeds 9.'] },
      { id: 'test-2', text: WINE, expect: 'ignore', checks: [polite] },
    ]);
    expect(notes).toMatch(/Left out.*"javascript".*test 1/);
  });

  test('of several skills need --skill, and the others are left out', async () => {
    const files = {
      'a.json': config([SOUP, WINE].map((task, index) => ({ vars: { task }, assert: [used(`skill-${index}`)] }))),
    };
    await expect(imported(files)).rejects.toThrow('--skill');
    const { tasks, notes } = await imported(files, { skill: 'skill-1' });
    expect(tasks).toEqual([{ id: 'test-2', text: WINE }]);
    expect(notes).toMatch(/another skill.*test 1/);
  });

  test.each(['{{ task | upper }}', '{{ other }}', 'file://prompt.js', 'prompt.py:make', 'file://../outside.txt'])(
    'the prompt %s is never sent as it stands',
    async (prompt) => {
      const files = {
        'a/a.json': config([{ vars: { task: SOUP }, assert: [used()] }], { prompts: [prompt] }),
        'outside.txt': 'Mine.',
      };
      await expect(imported(files)).rejects.toThrow(/No case.*\nLeft out, because its prompt/);
    },
  );
});

describe("promptfoo's results", () => {
  const row = (assertion, calls, { graded = [], metadata = {}, response = {}, ...more } = {}) => ({
    provider: { id: 'anthropic:claude-agent-sdk', label: '' },
    prompt: { raw: assertion === notUsed ? WINE : SOUP },
    testCase: { assert: [assertion] },
    response: {
      metadata: {
        skillCalls: calls?.map((name) => ({ name })),
        modelUsage: { small: { outputTokens: 1 }, large: { outputTokens: 9 } },
        ...metadata,
      },
      ...response,
    },
    gradingResult: { componentResults: [{ pass: false, assertion }, ...graded] },
    ...more,
  });
  const grade = (pass, type = 'contains', reason = 'Seen.') => ({ pass, reason, assertion: { type, value: 'leeks' } });
  const results = (...rows) =>
    imported(
      { 'out.json': { results: { timestamp: '2026-03-01T10:00:00.000Z', results: rows, stats: {} } } },
      { clientVersion: '2.1.358' },
    );

  test('keep selection, outcome and blocks apart', async () => {
    const { runs, client } = await results(
      row(used(), ['kitchen:scale-recipe'], { graded: [grade(true), grade(false, 'llm-rubric')] }),
      row(used(), [], { failureReason: 1, error: 'Missing required skill(s)' }),
      row(notUsed, []),
      row(notUsed, undefined, { failureReason: 2, error: NO_CREDIT, gradingResult: null }),
    );
    expect(runs.map(brief)).toEqual(['selected, partial', 'not-selected', 'not-selected', 'account before-start']);
    expect(runs[0].outcome.checks.map(({ by }) => by)).toEqual(['machine', 'model']);
    expect(runs[2].task).toMatchObject({ expect: 'ignore', naming: 'unnamed' });
    expect(client).toMatchObject({ name: 'claude-code', version: '2.1.358', model: 'large', surface: 'sdk' });
  });

  test.each([
    ['no list of calls', undefined, {}],
    ['a refused skill tool', [], { permissionDenials: [{ tool_name: 'Skill' }] }],
    ['a run that was cut short', [], { terminalReason: 'max_turns' }],
    ['a call that failed', [], { skillCalls: [{ name: 'scale-recipe', is_error: true }] }],
  ])('%s is no miss', async (_name, calls, metadata) =>
    expect((await results(row(used(), calls, { metadata, graded: [grade(true)] }))).runs.map(brief)).toEqual([
      'complete',
    ]),
  );

  test('a grader that broke leaves no outcome', async () => {
    const { runs, notes } = await results(
      row(used(), ['scale-recipe'], { graded: [grade(false, 'llm-rubric', 'API error: 429')] }),
    );
    expect(runs.map(brief)).toEqual(['selected']);
    expect(notes).toContain('gave no verdict');
  });

  test('cached answers, bare models and a provider that may lack the skill are left out', async () => {
    const { values, runs, notes } = await results(
      row(used(), ['scale-recipe']),
      row(used(), ['scale-recipe'], { response: { cached: true } }),
      row(used(), [], { provider: { id: 'anthropic:claude-agent-sdk', label: 'plain' } }),
      row(used(), [], { provider: { id: 'openai:gpt-5' } }),
    );
    expect([values.length, runs.map(brief)]).toEqual([1, ['selected']]);
    for (const named of ['cache', '"plain"', '"openai:gpt-5"']) expect(notes).toContain(named);
  });
});

const fired = { type: 'tool_used', tool: 'Skill', input_match: String.raw`"skill"\s*:\s*"(?:[\w-]+:)?scale-recipe"` };

describe('the cases of claude plugin eval', () => {
  const markdown = (values, body = '') => `---\n${JSON.stringify(values)}\n---\n${body}\n`;
  const suite = {
    'evals/soup/prompt.md': markdown({ runs: 5, allowed_tools: ['Skill', 'Bash(ls *)'] }, SOUP),
    'evals/soup/case.yaml': 'schema_version: "1.1"\nname: soup\ncontext: { add_dirs: [data], scaffold_script: a.sh }',
    'evals/soup/data/soup.txt': '2 leeks',
    'evals/soup/graders/a.md': markdown(fired),
    'evals/soup/graders/b.md': markdown({ type: 'llm' }, 'Feeds nine.'),
    'evals/soup/graders/c.md': markdown({
      type: 'regex',
      pattern: 'cup',
      flags: 'i',
      match: 'not_contains',
      target: { source: 'file', path: 'a.md' },
    }),
    'evals/soup/graders/d.md': markdown({ type: 'regex', pattern: 'Read', target: 'trace' }),
    'evals/wine/case.yaml': {
      schema_version: '1.1',
      name: 'wine',
      execution: { prompt: WINE },
      graders: [
        { ...fired, min: 0, max: 0 },
        { type: 'tool_used', tool: 'Bash', min: 0, max: 0 },
      ],
    },
    '.git/HEAD': '',
  };

  test('become a plan', async () => {
    const { notes, ...plan } = await imported(suite, { path: 'evals' });
    expect(plan).toMatchObject({
      skill: { name: 'scale-recipe' },
      repeats: 5,
      baseline: true,
      allow: { commands: true },
    });
    expect(plan.tasks).toMatchObject([
      {
        id: 'soup',
        text: SOUP,
        files: { 'data/soup.txt': { path: 'evals/soup/data/soup.txt' } },
        checks: ['Feeds nine.', { kind: 'matches', value: '(?i)cup', file: 'a.md', not: true }],
      },
      { id: 'wine', text: WINE, expect: 'ignore', checks: [{ kind: 'tool-used', value: 'command', not: true }] },
    ]);
    expect(notes).toMatch(/Left out.*regex.*case soup.*\nLeft out.*"scaffold_script"/);
  });

  test('one file of a case gives that case', async () =>
    expect((await imported(suite)).tasks.map(({ id }) => id)).toEqual(['soup']));

  test("do not hide the skill's other evals", async () => {
    const { values } = await imported(
      { ...suite, ...SKILL_FILE, 'evals/evals.json': [{ prompt: 'Halve it.' }] },
      { path: 'evals' },
    );
    expect(values.map(({ tasks }) => tasks.length).sort()).toEqual([1, 2]);
  });
});

describe('the results of claude plugin eval', () => {
  const calls = (count) => ({
    name: 'fired',
    passed: count > 0,
    scored: false,
    explanation: `Skill called ${count}x (expected 1..∞)`,
  });
  const word = (passed) => ({ name: 'word', passed });
  const judge = (...judgeVotes) => ({ name: 'judge', passed: judgeVotes.filter(Boolean).length > 1, judgeVotes });
  const run = (graders, more = {}) => ({
    turns: 1,
    error: null,
    tracePath: '/home/jsmith/trace.jsonl',
    graders,
    ...more,
  });
  const results = (arms, config = fired) =>
    imported(
      {
        'result.json': {
          schemaVersion: 1,
          claudeVersion: '2.1.358',
          startedAt: '2026-03-01T10:00:00.000Z',
          suite: { modelOverride: 'claude-sonnet-4-5', plugins: [{ name: 'kitchen' }] },
          cases: [
            {
              name: 'soup',
              promptMarkdown: SOUP,
              graders: [
                { name: 'fired', type: 'tool_used', config },
                { name: 'word', type: 'regex', config: { pattern: 'leeks' } },
                { name: 'judge', type: 'llm', config: { criteria: 'Feeds nine.' } },
              ],
              arms,
            },
          ],
        },
      },
      { skill: 'scale-recipe' },
    );

  test('a run that was out of credit is a block, and one that ran out of turns is no miss', async () => {
    const broke = run([], { score: 0, error: `exit 1: ${NO_CREDIT}` });
    const { runs, client } = await results({
      with: [
        run([calls(1), word(true)]),
        run([calls(0), word(false)]),
        broke,
        run([calls(1), word(false)], { error: 'usage limit reached' }),
        run([calls(0), word(false)], { error: 'exit 1: Reached maximum number of turns (2)' }),
      ],
      without: [run([word(false)]), broke],
    });
    expect(runs.map(brief)).toEqual([
      'selected, complete',
      'not-selected, failed',
      'account before-start',
      'selected, account mid-run',
      'failed',
      'baseline, failed',
      'baseline, account before-start',
    ]);
    expect(client).toMatchObject({ name: 'claude-code', version: '2.1.358', model: 'claude-sonnet-4-5' });
  });

  test('votes to fail count only from a judge that was seen to work', async () => {
    const failed = run([calls(1), word(true), judge(false, false, false)]);
    expect((await results({ with: [failed] })).runs.map(brief)).toEqual(['selected']);
    const passed = run([calls(1), word(true), judge(true, true, false)]);
    expect((await results({ with: [failed, passed] })).runs.map(brief)).toEqual([
      'selected, partial',
      'selected, complete',
    ]);
  });

  test('a call of any skill does not show that it was this one', async () => {
    const { runs } = await results(
      { with: [run([calls(1), word(true)]), run([calls(0), word(true)])] },
      { tool: 'Skill' },
    );
    expect(runs.map(brief)).toEqual(['complete', 'not-selected, complete']);
  });
});
