// These tests start real processes and a real browser, so one file runs at a time.
export default {
  test: { fileParallelism: false, testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } },
};
