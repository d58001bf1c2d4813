const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const tests = '\\.test\\.tsx?$';

module.exports = {
  forbidden: [
    rule('libraries-never-import-services', { path: '^libs/' }, { path: '^(services|cli|e2e|examples)/' }),
    rule(
      'services-never-import-each-other',
      { path: '^services/([^/]+)/' },
      { path: '^(services|cli|e2e|examples)/', pathNot: '^services/$1/' },
    ),
    rule('the-product-knows-no-demo', { path: '^cli/' }, { path: '^(e2e|examples)/' }),
    rule(
      'the-agent-stays-deterministic',
      { path: '^libs/(agent|template)/', pathNot: tests },
      { pathNot: '^(libs/(agent|template|traffic)/|proto/)|@bufbuild/protobuf' },
    ),
    rule(
      'packages-meet-at-their-index',
      { path: '^((?:libs|services)/[^/]+|cli)/' },
      { path: '^(libs|services)/', pathNot: '^$1/|/src/(index|scripted-endpoint|timeline/index)\\.ts$' },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    // That package holds types only, and names no entry file.
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: '^devtools-protocol$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
