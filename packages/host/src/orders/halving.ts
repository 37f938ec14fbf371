// An amendment that halves some targets' shares of a ruling's damage is one that gives them amounts of their own.

import type { Result } from "@castlog/core";
import { type CasterId, type Event, each, invalid, isDeclaration, isEvent, type State, sum } from "@castlog/core";
import type { Amend } from "@castlog/protocol";
import { hitsOn, isHalvable, nameIn, type Ruling } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { castersNamed } from "./names.ts";

type Amounts = NonNullable<Amend["amounts"]>;

/** The own amount with which a cast deals half of what it did. The cast adds its `more` to that, and a resistance halves it. */
function ownAmountFor(events: readonly Event[], caster: CasterId, dealt: number): Result<Amounts> {
  const more = sum(
    events.map((event) => (isEvent(event, "CastDeclared") || isEvent(event, "Described") ? (event.more ?? 0) : 0)),
  );
  const hasResisted = events.some((event) => isEvent(event, "EffectResisted") && event.caster === caster);
  const amount = Math.floor(dealt / 2) * (hasResisted ? 2 : 1) - more;
  return amount < 0
    ? invalid(`That would be less than the ${more} that was added to every share. Lower that number first.`)
    : E.right([{ caster, amount }]);
}

function halved(state: State, { number, events }: Ruling, caster: CasterId): Result<Amounts> {
  if (!isHalvable(events, caster)) return invalid(`${nameIn(state, caster)} has no share of damage in #${number}.`);
  const hits = hitsOn(events, caster);
  return events.some(isDeclaration)
    ? ownAmountFor(events, caster, hits[0]?.amount ?? 0)
    : E.right(hits.map(({ amount }) => ({ caster, amount: Math.floor(amount / 2) })));
}

export function withHalves(state: State, old: Ruling, { halve, ...amend }: Amend): Result<Amend> {
  if (!halve) return E.right(amend);
  return pipe(
    castersNamed(state, halve),
    E.flatMap((ids) => each([...new Set(ids)], (id) => halved(state, old, id))),
    E.map((halves) => ({ ...amend, amounts: [...(amend.amounts ?? []), ...halves.flat()] })),
  );
}
