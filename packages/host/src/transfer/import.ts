import type { Result, Ruleset } from "@castlog/core";
import { type Fault, fault, merged, printable, type RulingNumber, readName, refuse } from "@castlog/core";
import type { Body, Stream, TextStream } from "@castlog/protocol";
import {
  type Commit,
  damagedAt,
  type Header,
  type Listing,
  newRuling,
  openExport,
  type Position,
  parseCommit,
  placesChangedBy,
  type Seq,
  type TableId,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Store } from "../log/store.ts";
import { PAGE_CHARACTERS } from "../log/store.ts";
import type { Host } from "../table/host.ts";

const BATCH = 2048;

/** Whether a line's commit follows from those before it, of which there are `seq`, with this many rulings. */
function checkFollows({ line }: Body, commit: Commit, seq: Seq, rulings: RulingNumber): E.Left<Fault> | undefined {
  const made = newRuling(commit);
  const inOrder =
    commit.seq === seq + 1 && (commit.type === "Created") === (seq === 0) && (!made || made.number === rulings + 1);
  const inReach =
    commit.type !== "Revised" ||
    placesChangedBy(commit).every((place) => place >= 1 && place <= (made?.number ?? rulings));
  return inOrder && inReach ? undefined : damagedAt(line, "it does not follow from the commits before it");
}

/** The texts of an export's commits, a batch at a time. */
async function* batchesIn(body: Stream<Body>, rules: Ruleset): Stream<readonly string[]> {
  let [seq, rulings] = [0, 0];
  let batch: string[] = [];
  let characters = 0;
  for await (const read of body) {
    if (E.isLeft(read)) return yield read;
    const commit = parseCommit(read.right.json, rules);
    if (E.isLeft(commit)) return yield damagedAt(read.right.line, commit.left.message, commit.left.code);
    const misplaced = checkFollows(read.right, commit.right, seq++, rulings);
    if (misplaced) return yield misplaced;
    rulings = newRuling(commit.right)?.number ?? rulings;
    characters += read.right.json.length;
    if (batch.push(read.right.json) < BATCH && characters < PAGE_CHARACTERS) continue;
    yield E.right(batch);
    [batch, characters] = [[], 0];
  }
  if (seq === 0) yield refuse("damaged", "The file holds no table.");
  else if (batch.length) yield E.right(batch);
}

const fillLog =
  (store: Store, table: TableId, batches: Stream<readonly string[]>): TaskEither<Fault, Position> =>
  async () => {
    let position: Position = 0;
    for await (const batch of batches) {
      const filled: Result<Position> = E.isLeft(batch) ? batch : await store.fill(table, position, batch.right)();
      if (E.isLeft(filled)) return filled;
      position = filled.right;
    }
    return E.right(position);
  };

function listingFor(host: Host, { holds, name: own, rules }: Header, name = own): TaskEither<Fault, Listing> {
  if (holds !== "log")
    return TE.left(
      fault(
        "not-importable",
        "This file holds one session, or the players' view. It can be replayed, but only the GM's whole log imports.",
      ),
    );
  return pipe(
    TE.fromEither(merged({ id: host.newId(), rules, archived: false }, { name: readName(printable(name)) })),
    TE.tap((listing) =>
      TE.flatMapEither(host.records.tableNamed(listing.name), (taken) =>
        taken
          ? refuse(
              "name-taken",
              `There is already a table called ${taken.name}, and import never overwrites. Give it another name.`,
            )
          : E.right(undefined),
      ),
    ),
  );
}

/** The table gets its name, and so comes to exist, only once all of it is stored and has been read back. */
export const importTable = (host: Host, lines: TextStream, name?: string): TaskEither<Fault, Listing> =>
  pipe(
    openExport(lines),
    TE.bind("listing", ({ header }) => listingFor(host, header, name)),
    TE.bind("rules", ({ header }) => TE.fromEither(host.rulesOf(header.rules))),
    TE.tap(({ listing, body, rules }) => fillLog(host.store, listing.id, batchesIn(body, rules))),
    TE.tap(({ listing }) => host.open(listing).state()),
    TE.flatMap(({ listing }) => host.records.list(listing)),
  );
