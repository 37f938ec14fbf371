import { deepStrictEqual } from "node:assert";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { milliseconds: performance.now() - start, result };
}

/** Runs the contenders in turn, round after round, and gives each one's median. The first round only warms up. */
export async function interleaved(rounds, contenders, expected) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++)
    for (const [name, work] of Object.entries(contenders)) {
      const { milliseconds, result } = await timed(() => work(round));
      const wanted = result?.expected ?? expected;
      if (wanted && result?.state) sameState(name, result.state, wanted);
      if (round) times[name].push(result?.milliseconds ?? milliseconds);
    }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, quantile(all, 0.5)]));
}

/** `interleaved`, with a prefix on each name. */
export const medians = async (prefix, works, rounds = 5) =>
  Object.fromEntries(Object.entries(await interleaved(rounds, works)).map(([name, ms]) => [prefix + name, ms]));

export const sameState = (name, state, expected) =>
  deepStrictEqual(JSON.parse(JSON.stringify(state)), expected, `${name} ended in another state`);

export const atLeast = (what, ratio, target) => ({ what, ratio, target: `≥ ${target}`, met: ratio >= target });
export const atMost = (what, ratio, target) => ({ what, ratio, target: `≤ ${target}`, met: ratio <= target });
