// From a commit's text to the commit, and the limit on that text.

import type { Event, Result, Ruleset } from "@castlog/core";
import { Count, explain, isShared, LIMITS, parseJson, refuse, shape } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { Commit, FORMAT, newRuling } from "./commit.ts";
import { upcastCommit } from "./format-1.ts";

const Versioned = shape({ v: Count });

/** Stops at anything unknown: carrying on past it would give a wrong table. */
export function parseCommit(text: string, rules: Ruleset): Result<Commit> {
  const parsed = parseJson(text);
  if (E.isLeft(parsed)) return refuse("damaged", "it is not JSON");
  const value = parsed.right;
  upcastCommit(value, rules.description.id);
  if (!Commit.is(value)) {
    if (Versioned.is(value) && value.v > FORMAT)
      return refuse(
        "newer-format",
        `it is in format ${value.v}, and this castlog reads format ${FORMAT}. Update castlog`,
      );
    const decoded = Commit.decode(value);
    return refuse("damaged", E.isLeft(decoded) ? Object.values(explain(decoded.left)).join(" ") : "it is not a commit");
  }
  const strange = (event: Event): boolean => !isShared(event) && !rules.events.is(event);
  let event = newRuling(value)?.events.find(strange);
  if (value.type === "Revised") event ??= value.changes.flatMap(({ events }) => events).find(strange);
  if (!event) return E.right(value);
  return refuse(
    "newer-format",
    `it has a ${event.type} event that this castlog cannot read. Update castlog, or restore a backup`,
  );
}

export const TOO_LARGE = refuse(
  "too-large",
  `One commit holds at most ${LIMITS.changes} changed rulings and ${LIMITS.commitCharacters} characters, so nothing was changed. Set the numbers right with adjust instead.`,
);
