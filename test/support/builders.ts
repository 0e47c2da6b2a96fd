/** Invented reports and plans. An override of `undefined` takes the field out. */
const withOverrides = (base, overrides) => JSON.parse(JSON.stringify({ ...base, ...overrides }));

export const SKILL = { name: 'release-notes', source: 'example-org/skills' };
export const TASK_TEXT = 'Announce version 2.0: added export.';

export const aTask = (overrides = {}) =>
  withOverrides({ text: TASK_TEXT, fidelity: 'verbatim', naming: 'unnamed' }, overrides);

export const aRun = (overrides = {}) =>
  withOverrides(
    {
      task: aTask(),
      selection: { status: 'selected', evidence: "It read the skill's SKILL.md first." },
      outcome: { status: 'complete', summary: 'Wrote the announcement.' },
    },
    overrides,
  );

export const aReport = (overrides = {}) =>
  withOverrides(
    {
      schemaVersion: 1,
      id: '2026-12-20-codex-release-notes',
      testedAt: '2026-12-20',
      skill: SKILL,
      client: { name: 'codex', version: '0.177.3' },
      runs: [aRun()],
      limits: ['One task, one run.'],
    },
    overrides,
  );

export const aPlan = (overrides = {}) =>
  withOverrides(
    {
      schemaVersion: 1,
      id: 'release-notes-basics',
      title: 'Announcing a release',
      skill: SKILL,
      tasks: [{ id: 'announce', text: TASK_TEXT, checks: ['Names the version.', 'Mentions export.'] }],
    },
    overrides,
  );

export const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const pathFor = (value) => `${value.tasks ? 'planned-tasks' : 'compatibility-reports'}/${value.id}.json`;

/** Reports and plans as `{ path: text }`, each under its own id. */
export const filesOf = (...values) => Object.fromEntries(values.map((value) => [pathFor(value), asJson(value)]));

/** A token in GitHub's shape that was never issued. It is built here so that no scanner finds one in the source. */
export function aToken(seed = 1) {
  const alphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  let state = seed * 7919 + 13;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return alphabet[state % alphabet.length];
  };
  return ['ghp', Array.from({ length: 36 }, next).join('')].join('_');
}
