const forbid = (name, from, to, more = {}) => ({
  name,
  severity: 'error',
  from: { path: from, ...more.from },
  to: { path: to, ...more.to },
});

/** Imports point inward. docs/architecture.md gives the reasons. */
export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    forbid('domain-stands-alone', '^src/domain/', '^src/(?!domain/)'),
    forbid('formats-need-only-domain', '^src/formats/', '^src/(?!domain/|formats/)'),
    forbid('contract-needs-only-domain', '^src/contract/', '^src/(?!domain/|contract/)'),
    forbid(
      'renderer-stays-in-the-browser',
      '^src/renderer/',
      '^src/(?!domain/|contract/|renderer/)',
    ),
    forbid('server-knows-no-client', '^src/server/', '^src/(?!domain/|formats/|contract/|server/)'),
    forbid('features-know-no-flows', '^src/server/features/', '^src/server/flows/'),
    forbid(
      'engines-know-no-features',
      '^src/renderer/(api|ui|map)/',
      '^src/renderer/(features|shell)/',
    ),
    forbid('one-home-for-electron', '^src/', '^node_modules/electron/', {
      from: { pathNot: '^src/(main/electron|preload)/' },
    }),
    forbid('shared-code-needs-no-node', '^src/(domain|contract|renderer)/', '', {
      to: { dependencyTypes: ['core'] },
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
