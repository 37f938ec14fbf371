// `npm test` runs the quick files, and `npm run test:slow` all the others.
const QUICK = ["arrows", "cli", "docs", "fight", "frozen", "players", "types"].map((name) => `${name}.test.ts`);

export default {
  test: {
    // These tests start real processes and a real browser, so one file runs at a time.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      { extends: true, test: { name: "quick", include: QUICK } },
      { extends: true, test: { name: "slow", include: ["*.test.ts"], exclude: QUICK } },
    ],
  },
};
