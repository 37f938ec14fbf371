// Shares the thread among all long work. One slice runs in each turn of the event loop, and the jobs take turns. So a
// ruling that arrives meanwhile waits for a slice or two, however many long jobs there are.

import type { MakeWay } from "@castlog/protocol";
import { nextTurn } from "#transport";

const SLICE_MILLISECONDS = 0.7;

const waiting: (() => void)[] = [];
let sliceEnds = 0;

function startSlice(): void {
  sliceEnds = performance.now() + SLICE_MILLISECONDS;
  waiting.shift()?.();
  if (waiting.length) nextTurn(startSlice);
}

export const makeWay: MakeWay = () =>
  performance.now() < sliceEnds
    ? undefined
    : new Promise((resume) => {
        if (waiting.push(resume) === 1) nextTurn(startSlice);
      });
