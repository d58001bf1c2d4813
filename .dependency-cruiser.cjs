const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const tests = '\\.test\\.tsx?$';

// From the bottom up. A library imports only those before it.
const layers =
  'text screen storage models test-language devices bugs replay agent report analysis recorder api runner platform'.split(
    ' ',
  );
// A workflow runs these in Temporal's sandbox.
const pure =
  '^libs/(agent/src/(?!activities/)|text/src/(templates|clip|time)/|screen/src/(relations/fact-texts|language/locale-prefix)|bugs/src/traffic/|storage/src/memory/(step-keys|row-contracts))';

module.exports = {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((name, at) =>
        rule(
          'libraries-import-downwards',
          { path: `^libs/${name}/` },
          { path: `^libs/(${layers.slice(at + 1).join('|')})/` },
        ),
      ),
    rule('libraries-never-import-services', { path: '^libs/' }, { path: '^(services|cli|e2e|examples)/' }),
    rule(
      'services-never-import-each-other',
      { path: '^services/([^/]+)/' },
      { path: '^(services|cli|e2e|examples)/', pathNot: '^services/$1/' },
    ),
    rule('the-product-knows-no-demo', { path: '^cli/' }, { path: '^(e2e|examples)/' }),
    rule(
      'the-agent-stays-deterministic',
      { path: pure, pathNot: tests },
      { pathNot: `${pure}|^proto/|@bufbuild/protobuf`, dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'packages-meet-at-their-exports',
      { path: '^((?:libs|services)/[^/]+|cli)/' },
      { path: '^(libs|services|proto)/', pathNot: '^$1/', dependencyTypes: ['local'] },
    ),
    rule(
      'only-the-platform-speaks-sql',
      { path: '^(libs|services|cli)/', pathNot: '^libs/platform/' },
      { path: '/node_modules/(@types/)?pg/' },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('imports-are-declared', {}, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    // That package holds types only, and names no entry file.
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: '^devtools-protocol$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
