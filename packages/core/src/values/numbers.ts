// Numbers as people type them.
import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";

/** Phones, books and other keyboards give dashes for the minus sign, and full-width digits and signs. */
export const plainSigns = (typed: string): string =>
  typed.replace(/[\p{Pd}−]/gu, "-").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

export function readNumber(typed: unknown, label: string, min = 0, max: number = LIMITS.number): Result<number> {
  const [, sign = "", digits] = (typeof typed === "string" && /^([+-]?)\s*(\d+)$/.exec(plainSigns(typed).trim())) || [];
  const value = digits === undefined ? typed : Number(sign + digits);
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
    ? E.right(value + 0)
    : invalid(`${label} must be a whole number from ${min} to ${max}, not "${typed}".`);
}

export const hasSign = (typed: unknown): typed is string =>
  typeof typed === "string" && /^\s*[+-]/.test(plainSigns(typed));
