import * as E from "fp-ts/lib/Either.js";
import { invalid } from "../../data/fault.ts";
import type { Die } from "../../dice/inputs.ts";

export const FACES: readonly number[] = Array.from({ length: 100 }, (_, i) => i + 1);

export const d100: Die = {
  roll: (draw) => [draw(100)],
  read(typed) {
    const [, tens, ones] = /^(00|[1-9]0) *[+,] *(\d)$/.exec(typed.trim()) ?? [];
    if (tens) return E.right({ faces: [Number(tens) + Number(ones) || 100] });
    const face = typed.trim() === "00" ? 100 : /^\d{1,3}$/.test(typed.trim()) ? Number(typed) : 0;
    if (face >= 1 && face <= 100) return E.right({ faces: [face] });
    return invalid(`A d100 shows 1 to 100, not "${typed}". Write 00 for 100, or two dice as 30+7.`);
  },
};

/** As the dice show it: 01 to 99, and 00. */
export const printFace = (face: number): string => String(face % 100).padStart(2, "0");
