// Giving out a table's seats, and taking them back.

import type { Result } from "@castlog/core";
import {
  type Caster,
  each,
  type Fault,
  fault,
  find,
  LIMITS,
  named,
  nextName,
  readName,
  refuse,
  type State,
  series,
} from "@castlog/core";
import type { Listing, Params, Results, Seat } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { hashOf } from "../log/records.ts";
import type { Host } from "../table/host.ts";

function castersFor(state: State, names: readonly string[]): Result<readonly Caster[]> {
  return E.flatMap(
    each(names, (typed) => find(state.casters, typed, "caster")),
    (casters) => {
      const veiled = casters.find(({ visibility }) => visibility !== "open");
      return veiled
        ? refuse("not-open", `${veiled.name} is ${veiled.visibility}. Reveal a caster before a player takes it.`)
        : E.right([...new Set(casters)]);
    },
  );
}

function nameFor(
  role: Seat["role"],
  casters: readonly Caster[],
  others: readonly Seat[],
  typed?: string,
): Result<string> {
  if (others.length >= LIMITS.seats) return refuse("too-large", `A table has at most ${LIMITS.seats} seats.`);
  const usual = { player: series(casters.map(({ name }) => name)), gm: "Co-GM", spectator: "Screen" }[role];
  return pipe(
    readName(typed ?? usual.slice(0, LIMITS.name)),
    E.map((wanted) => (named(others, wanted) ? nextName(others, wanted) : wanted)),
  );
}

export function invite(host: Host, listing: Listing, params: Params["invite"]): TaskEither<Fault, Results["invite"]> {
  const { role = "player", casters: names = [] } = params;
  if ((role === "player") !== names.length > 0)
    return TE.left(
      fault(
        "invalid",
        role === "player" ? "Choose the casters that this player plays." : "Only a player is given casters to play.",
      ),
    );
  return pipe(
    TE.flatMapEither(host.open(listing).state(), (state) => castersFor(state, names)),
    TE.bindTo("casters"),
    TE.bind("name", ({ casters }) =>
      TE.flatMapEither(host.records.seats(listing.id), (others) => nameFor(role, casters, others, params.name)),
    ),
    TE.map(({ casters, name }) => ({
      seat: { id: host.newId().slice(0, 10), role, name, casters: casters.map(({ id }) => id) },
      token: host.environment.random(),
    })),
    TE.tap(({ seat, token }) => host.records.grant([{ hash: hashOf(token), seat, table: listing.id }])),
  );
}

export const revoke = ({ records }: Host, listing: Listing, typed: string): TaskEither<Fault, Seat> =>
  pipe(
    records.passes(listing.id),
    TE.flatMapEither((passes) =>
      find(
        passes.map((pass) => ({ ...pass.seat, pass })),
        typed,
        "seat",
      ),
    ),
    TE.tap(({ pass }) => records.revoke([pass])),
    TE.map(({ pass }) => pass.seat),
  );
