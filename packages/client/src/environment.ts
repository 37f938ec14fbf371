import type { Environment } from "@castlog/protocol";
import { makeWay } from "./time-slices.ts";

const pool = new Uint8Array(4096);
let used = pool.length;

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** `getRandomValues` is the one part of `crypto` that a page on plain HTTP has. */
function random(): string {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  let hex = "";
  for (const end = used + 16; used < end; used++) hex += HEX[pool[used] ?? 0];
  return hex;
}

/** The clock and the randomness of the browser or of Node. */
export const realWorld: Environment = {
  now: () => Date.now(),
  random,
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  makeWay,
};
