// The architecture, as docs/architecture.md describes it. Biome keeps the pure tiers from using impure globals.
const TIERS = [
  ['format', 'privacy'],
  ['rules', 'results', 'clients', 'checks'],
  ['messages', 'importers', 'forms', 'render'],
  ['exec', 'registry', 'skill', 'github', 'journal'],
  ['harness', 'site', 'scaffold'],
  ['app'],
  ['cli', 'action', 'index'],
];
const FOLDERS = TIERS.flat();
const inAnyOf = (folders) => `^src/(${folders.join('|')})[/.]`;
const PURE = inAnyOf(TIERS.slice(0, 3).flat());

const rules = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  ...FOLDERS.slice(0, -1).map((folder, index) => ({
    name: 'imports-only-from-above',
    from: { path: inAnyOf([folder]) },
    to: { path: inAnyOf(FOLDERS.slice(index + 1)) },
  })),
  {
    name: 'in-a-tier',
    module: { path: '^src/', pathNot: inAnyOf(FOLDERS), numberOfDependentsLessThan: 100 },
    from: {},
  },
  { name: 'pure', from: { path: PURE }, to: { dependencyTypes: ['core'] } },
  {
    name: 'pure',
    from: { path: PURE },
    to: { path: 'node_modules/(@actions|@octokit|@clack|commander|execa|which)/' },
  },
  { name: 'cli-only-translates', from: { path: inAnyOf(['cli']) }, to: { path: inAnyOf(['harness']) } },
  // An import that cannot be followed would escape every other rule.
  { name: 'resolvable', from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    // The build writes these.
    exclude: '^src/(format/validators|site/assets)\\.js$',
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
