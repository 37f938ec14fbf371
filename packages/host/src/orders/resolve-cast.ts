import type { Named, Result, Ruleset, StepOf, TypedStepOf } from "@castlog/core";
import {
  byId,
  byName,
  CAST_NUMBERS,
  type CasterId,
  choose,
  type Description,
  decide,
  didYouMean,
  each,
  type Fields,
  find,
  isNumeric,
  LIMITS,
  merged,
  plainSigns,
  readNumber,
  refuse,
  type State,
  series,
  skillsOf,
  unless,
  unlessNone,
  withHouseRules,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { casterNamed, castersNamed, effectCastBy, withCasters } from "./names.ts";
import { checkTwists } from "./twists.ts";

export function readMods(
  modifiers: Description["modifiers"],
  mods: readonly string[] = [],
): Result<readonly string[] | undefined> {
  if (mods.length === 0) return E.right(undefined);
  const known = modifiers.flatMap(({ key, aliases = [] }) => [key, ...aliases]);
  return each(mods, (typed) => {
    const mod = plainSigns(typed).replace(/(?<=\d)%$/, "");
    return isNumeric(mod) && !mod.includes("=")
      ? E.map(String)(readNumber(mod, "A modifier", -LIMITS.number))
      : choose(known, mod, "a whole number or a modifier's name");
  });
}

/** A bare consent is to what the cast takes now. The number is stored, so no revision can ask for more. */
function withConsentFixed(rules: Ruleset, state: State, cast: StepOf<"cast">): StepOf<"cast"> {
  const bare = rules.description.cast.find(({ kind, key }) => kind === "consent" && cast.fields?.[key] === true);
  if (!bare) return cast;
  const consentingTo = (value: number): StepOf<"cast"> => ({ ...cast, fields: { ...cast.fields, [bare.key]: value } });
  const tried = decide(rules, state, consentingTo(0), { seed: "", withheld: true });
  return consentingTo(E.isLeft(tried) ? (tried.left.remedy?.value ?? 0) : 0);
}

/** Whoever resisted or takes an amount of their own is a target too. */
export function resolveCast(
  rules: Ruleset,
  state: State,
  step: TypedStepOf<"cast">,
  fields: Fields = {},
): Result<StepOf<"cast">> {
  const caster = casterNamed(state, step.caster);
  const parts = merged(
    {},
    {
      caster,
      amounts: withCasters(state, step.amounts),
      resisted: castersNamed(state, step.resisted),
      on: castersNamed(state, step.on),
      effect: E.flatMap(caster, (id) => effectCastBy(state, id, step.effect)),
      mods: readMods(withHouseRules(rules.description, state).modifiers, step.mods),
    },
  );
  if (E.isLeft(parts)) return parts;
  const { effect, mods, on, amounts, resisted } = parts.right;
  const twists = { more: CAST_NUMBERS.number(fields, "more"), resistMod: CAST_NUMBERS.number(fields, "resistMod") };
  return unless(
    checkTwists(byId(state.effects, effect), twists),
    withConsentFixed(rules, state, {
      type: "cast",
      caster: parts.right.caster,
      effect,
      mods,
      on: unlessNone([...new Set([...on, ...amounts.map((own) => own.caster), ...resisted])]),
      amounts: unlessNone(amounts),
      resisted: unlessNone(resisted),
      force: step.force || undefined,
      free: step.free || undefined,
      fields: Object.keys(fields).length ? fields : undefined,
      stacks: step.stacks,
    }),
  );
}

function skillNamed(rules: Description, state: State, id: CasterId, typed: string): Result<string> {
  const number = plainSigns(typed).trim().replace(/%$/, "");
  if (/^\d+$/.test(number)) return E.map(String)(readNumber(number, "A skill"));
  const caster = byId(state.casters, id);
  // A masked caster's skills are not in the sender's table. They are refused for not being theirs.
  if (!caster) return E.right(typed);
  const skills = byName(skillsOf(rules, caster));
  const found = find(skills, typed, "skill");
  if (E.isRight(found) || found.left.code !== "unknown-skill") return E.map(({ name }: Named) => name)(found);
  const names = skills.map(({ name }) => name);
  const hint =
    didYouMean(typed, names) ||
    (names.length ? ` Use ${series(names, "or")}, or a bare number.` : " Use a bare number.");
  return refuse("unknown-skill", `${caster.name} has no skill called "${typed}".${hint}`);
}

export function resolveCheck(
  rules: Description,
  state: State,
  step: TypedStepOf<"check">,
  fields: Fields,
): Result<StepOf<"check">> {
  const caster = casterNamed(state, step.caster);
  return pipe(
    merged(
      {},
      {
        caster,
        skill: E.flatMap(caster, (id) => skillNamed(rules, state, id, step.skill)),
        mods: readMods(
          rules.modifiers.filter(({ casting }) => !casting),
          step.mods,
        ),
        on: castersNamed(state, step.on),
        amounts: withCasters(state, step.amounts),
      },
    ),
    E.map(({ on, amounts, ...named }) => ({
      type: "check",
      ...named,
      on: unlessNone([...new Set([...on, ...amounts.map((own) => own.caster)])]),
      amounts: unlessNone(amounts),
      force: step.force || undefined,
      fields: Object.keys(fields).length ? fields : undefined,
    })),
  );
}
