export { coverageInWords, coverageOf } from './coverage.ts';
export { CoverageMap, coverageStyles } from './coverage-map.tsx';
