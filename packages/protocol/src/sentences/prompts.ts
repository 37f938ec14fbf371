import { byId, type Description, fill, inputOf, type Pending, type State, type Value } from "@castlog/core";
import { nameIn } from "./standing.ts";

/** What the one who owes a roll is told: "d100 at most 50 to cast Silence". */
export function promptOf(
  rules: Description,
  state: State,
  { kind, caster, terms, effect }: Pick<Pending, "kind" | "caster" | "terms" | "effect">,
  name = (id: string): string | undefined => nameIn(state, id),
): string {
  const { label = kind, prompt = effect === undefined ? `a ${label}` : `a ${label} for {effect}` } =
    inputOf(rules, kind) ?? {};
  const effectNamed = (id: Value | undefined): string => (typeof id === "string" ? name(id) : undefined) ?? "an Effect";
  return fill(prompt, (gap) => {
    // An attack's dice are its skill's, and a check against a bare number has no skill.
    if (gap === "skill" || (gap === "effect" && "skill" in terms)) return terms.skill ?? "a check";
    if (gap === "effect") return effectNamed(effect);
    const value = terms[gap] ?? byId(state.casters, caster)?.sheet[gap];
    return rules.caster.some((field) => field.key === gap && field.kind === "effect") ? effectNamed(value) : value;
  });
}
