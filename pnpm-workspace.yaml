packages:
  - proto
  - libs/*
  - services/*
  - cli
  - deploy/cluster
  - e2e

# Each of these ships its binary in a platform package, or is not used.
allowBuilds:
  "@bufbuild/buf": false
  "@swc/core": false
  core-js: false
  edgedriver: false
  esbuild: false
  geckodriver: false
  protobufjs: false

# The root package's `prepare` builds, and must not run before every script.
verifyDepsBeforeRun: false
updateNotifier: false
