import * as fc from 'fast-check';

fc.configureGlobal({ seed: 2027, numRuns: 100 });
jasmine.DEFAULT_TIMEOUT_INTERVAL = 120_000; // a browser on a busy machine

const counts = { passed: 0, failed: 0, pending: 0 };
const countFailures = ({ failedExpectations }) => (counts.failed += failedExpectations.length);

jasmine.getEnv().addReporter({
  specDone: ({ status }) => status in counts && counts[status]++,
  suiteDone: countFailures,
  jasmineDone: countFailures,
});

process.on('exit', () => {
  const skipped = counts.pending ? `, ${counts.pending} skipped` : '';
  console.log(`${counts.passed} passed, ${counts.failed} failed${skipped}`);
});
