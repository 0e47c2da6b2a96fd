// Invented files in the formats of awesome-chinese-ai-tools.
const common = {
  schemaVersion: 1,
  recordedAt: '2026-08-12T23:11:00+08:00',
  sourceType: 'community-report',
  skill: 'release-notes',
  boundaries: ['只试了一次。'],
};

export const aResult = (more = {}) => ({
  ...common,
  id: '2026-08-12-announce',
  client: { name: 'codex', version: '0.147.0', os: 'macOS' },
  task: { verbatim: '请宣布 2.0 版。', namedSkill: 'no' },
  environment: { status: 'ok' },
  activation: { status: 'verified', evidence: '读取了说明。' },
  completion: { status: 'completed', summary: '写好了。' },
  observed: ['提到了导出。'],
  ...more,
});

export const anInstall = (more = {}) => ({
  ...common,
  id: 'windows-install',
  environment: { os: 'Windows 11 (WSL2)', terminal: 'bash', nodeVersion: '22.20.0', skillsVersion: '1.5.22' },
  command: 'npx skills add example-org/skills',
  result: 'installed',
  paths: [
    { path: '<user-home>/.agents/skills/release-notes', type: 'directory', exists: true },
    { path: '<user-home>/.claude/skills/release-notes', type: 'junction', exists: true },
  ],
  ...more,
});

export const aQueue = (...prompts) => ({
  schemaVersion: 1,
  statusDefinition: 'Planned is no result.',
  items: prompts.map((promptZh) => ({
    skill: 'release-notes',
    titleZh: '发布公告',
    promptZh,
    acceptanceZh: ['写明版本'],
    execution: { passedChecks: 1 },
  })),
});
