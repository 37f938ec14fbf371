// The `jsonl` export: a header, one line a commit or entry, and an end. Every line is
//   {"sum":"…","KIND":…}
// where the sum covers the line's own value and the sum before it. So a changed, lost or moved line is found, by number.

import type { FaultCode, Result } from "@castlog/core";
import { Count, Description, digest, type Fault, LIMITS, oneOf, parseAs, refuse, State, shape } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as t from "io-ts";
import { FORMAT, Format } from "../commits/commit.ts";

/** A `log` holds every commit, and imports. A `story` holds rulings as one audience sees them, and only replays. */
export const Header = shape(
  { format: Format, holds: oneOf("log", "story"), name: t.string, rules: t.string },
  { description: Description, start: State },
);
export type Header = t.TypeOf<typeof Header>;

type Kind = "castlog" | "commit" | "entry" | "end";

const SUM_DIGITS = 12;

/** Gives a function that writes each next line. */
export function lineWriter(): (kind: Kind, json: string) => string {
  let sum = "";
  return (kind, json) => {
    sum = digest(sum + json, SUM_DIGITS);
    return `{"sum":"${sum}","${kind}":${json}}\n`;
  };
}

/** In characters: the largest commit, and what a line puts around it. */
const LONGEST_LINE = LIMITS.commitCharacters + 100;
const MOST_BLANK_LINES = 10_000;

/** Text as it arrives, in pieces or in lines. A source that fails ends with its fault. */
export type TextStream = AsyncIterable<string | E.Left<Fault>>;

/** Results as they arrive. Nothing follows a fault. */
export type Stream<A> = AsyncIterable<Result<A>>;

/** Cuts pieces of text into lines. One that is too long is refused before it has filled the memory. */
export async function* linesIn(pieces: TextStream): TextStream {
  let [rest, count] = ["", 0];
  for await (const piece of pieces) {
    if (typeof piece !== "string") return yield piece;
    const [first = "", ...others] = piece.split("\n");
    const lines = [rest + first, ...others];
    if (lines.some((line) => line.length > LONGEST_LINE))
      return yield damagedAt(count + 1, `a line of an export has at most ${LONGEST_LINE} characters`, "too-large");
    rest = lines.pop() ?? "";
    count += lines.length;
    yield* lines;
  }
  if (rest) yield rest;
}

/** A line's number, and the text of its value. */
export interface Body {
  readonly line: number;
  readonly json: string;
}

export const damagedAt = (line: number, why: string, code: FaultCode = "damaged"): E.Left<Fault> =>
  refuse(code, `Line ${line} of the file ${code === "damaged" ? "is damaged" : "cannot be read"}: ${why}.`);

const LINE = /^\{"sum":"([0-9a-f]{12})","(castlog|commit|entry|end)":(.*)\}$/s;
const Versioned = shape({ format: Count });

/** The header, and then the lines of the body as they are checked. The body fails at its end if the file was cut. */
export const openExport =
  (lines: TextStream): TaskEither<Fault, { header: Header; body: Stream<Body> }> =>
  async () => {
    const body = checkedLines(lines);
    const first = await body.next();
    if (!first.done && E.isLeft(first.value)) return first.value;
    const header = !first.done && E.isRight(first.value) && parseAs(Header.is, first.value.right.json);
    return header ? E.right({ header, body }) : damagedAt(1, "it is not the header of a castlog export");
  };

async function* checkedLines(lines: TextStream): AsyncGenerator<Result<Body>> {
  let sum = "";
  let line = 0;
  let blank = 0;
  let ended = false;
  for await (const raw of lines) {
    if (typeof raw !== "string") return yield raw;
    line++;
    const text = raw.trim();
    blank = text === "" ? blank + 1 : 0;
    if (blank > MOST_BLANK_LINES) return yield damagedAt(line, `it ends a run of over ${MOST_BLANK_LINES} empty lines`);
    if (text === "") continue;
    const [, stated, kind, json = ""] = LINE.exec(text) ?? [];
    const foreign = sum === "" && checkHeader(line, kind, json);
    if (foreign) return yield foreign;
    if (ended) return yield damagedAt(line, "it comes after the export's end");
    if (!kind) return yield damagedAt(line, "it is cut short, or is no line of an export");
    sum = digest(sum + json, SUM_DIGITS);
    if (sum !== stated)
      return yield damagedAt(line, "its checksum does not match, so it was changed or a line before it is lost");
    ended = kind === "end";
    if (!ended) yield E.right({ line, json });
  }
  if (sum === "") yield refuse("damaged", "The file is empty.");
  else if (!ended)
    yield refuse("damaged", `The file is cut short: it stops after line ${line}, before the export's end.`);
}

function checkHeader(line: number, kind: string | undefined, json: string): E.Left<Fault> | undefined {
  if (kind !== "castlog") return damagedAt(line, "this is not a castlog export", "not-an-export");
  const { format = FORMAT } = parseAs(Versioned.is, json) ?? {};
  const why = `it is in format ${format}, and this castlog reads format ${FORMAT}. Update castlog`;
  return format > FORMAT ? damagedAt(line, why, "newer-format") : undefined;
}
