// Amends whom a cast or a hit befell, and by how much.

import type { Result, StepOf, TypedName } from "@castlog/core";
import { byId, type CasterId, invalid, merged, type State } from "@castlog/core";
import type { Amend } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { castersNamed, withCasters } from "./names.ts";

export type Changes = Omit<Amend, "type" | "ruling">;

type Hits = StepOf<"damage">["hits"];

export function amendTargets(
  state: State,
  old: StepOf<"cast" | "check">,
  changes: Changes,
): Result<Pick<Changes, "on" | "amounts" | "resisted">> {
  const given = merged({}, { on: castersNamed(state, changes.on), amounts: withCasters(state, changes.amounts) });
  if (E.isLeft(given)) return given;
  const { amounts } = given.right;
  const on = changes.on ? given.right.on : old.on?.filter((target) => byId(state.casters, target));
  // New amounts for some targets leave the others', unless the targets are given anew along with them.
  const isCleared = changes.amounts && (changes.on || amounts.length === 0);
  const isKept = (caster: CasterId): boolean => !!on?.includes(caster) && !amounts.some((own) => own.caster === caster);
  const kept = isCleared ? [] : (old.amounts ?? []).filter(({ caster }) => isKept(caster));
  return E.right({
    on,
    amounts: [...kept, ...amounts],
    resisted:
      changes.resisted ?? (old.type === "cast" ? old.resisted?.filter((target) => on?.includes(target)) : undefined),
  });
}

/** A hit that moves to another caster gets a new id, and so its own check. */
function moved(state: State, hits: Hits, names: readonly TypedName[] | undefined): Result<Hits> {
  if (!names) return E.right(hits);
  if (names.length !== hits.length) return invalid(`Name one caster for each of this ruling's ${hits.length} hits.`);
  const moveTo = (targets: readonly CasterId[]): Hits =>
    hits.map((hit, i) =>
      targets[i] === hit.caster ? hit : { ...hit, caster: targets[i] ?? hit.caster, hit: undefined },
    );
  return E.map(moveTo)(castersNamed(state, names));
}

function resized(hits: Hits, { amount, dice }: Changes): Result<Hits> {
  if ((amount ?? dice) === undefined) return E.right(hits);
  return hits.length > 1
    ? invalid("This ruling has several hits. Say whose.", { type: "give", option: "amount", example: "NAME=7" })
    : E.right(hits.map((hit) => ({ ...hit, amount, dice })));
}

/** A name given twice means that caster's first and second hits. A new name adds a hit. */
function withAmounts(old: Hits, amounts: Hits): Hits {
  let hits = old;
  const set = new Set<number>();
  for (const { caster, amount, dice } of amounts) {
    const index = hits.findIndex((hit, i) => hit.caster === caster && !set.has(i));
    set.add(index < 0 ? hits.length : index);
    const sized = { caster, amount, dice };
    hits = index < 0 ? [...hits, sized] : hits.with(index, { ...hits[index], ...sized });
  }
  return hits;
}

export const amendHits = (state: State, old: StepOf<"damage">, changes: Changes): Result<Hits> =>
  pipe(
    changes.hits ? withCasters(state, changes.hits) : E.right(old.hits),
    E.flatMap((hits) => moved(state, hits, changes.caster === undefined ? changes.on : [changes.caster])),
    E.flatMap((hits) => resized(hits, changes)),
    E.flatMap((hits) => E.map((amounts: Hits) => withAmounts(hits, amounts))(withCasters(state, changes.amounts))),
    E.map((hits) => hits.filter(({ caster }) => byId(state.casters, caster))),
  );
