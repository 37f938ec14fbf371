import { type Command, Step, type StepOf } from "../casters/commands.ts";
import { byId, type State } from "../casters/state.ts";
import { invalid, must } from "../data/fault.ts";
import type { Amend, Entered } from "./api.ts";
import { casterNamed, lastStep } from "./resolve.ts";

type Changes = Omit<Amend, "type" | "ruling">;

/** The ruling's command with the amendment's words in it, yet to be resolved. `state` is the table at that ruling. */
export function amended(
  state: State,
  command: Command,
  { type: _, ruling, ...changes }: Amend,
): { command: Command; dice: Entered[] } {
  const old = lastStep(command);
  const { amount, ...others } = changes;
  // A cast's amount is the total of its dice, so it is an input and not part of the command.
  const rolled = old.type === "cast" && amount !== undefined;
  const merged = merge(state, old, rolled ? others : changes);
  const { required = {}, optional = {} } = Step.members.get(old.type) ?? {};
  const stray = Object.entries(merged).find(
    ([key, value]) => value !== undefined && !(key in required || key in optional),
  );
  if (stray) must(invalid(`#${ruling} is a "${old.type}" ruling, which has no ${stray[0]} to amend.`));
  if (!Step.is(merged)) return must(invalid(`That does not fit #${ruling}.`));
  return {
    command: command.type === "batch" ? { ...command, steps: command.steps.with(-1, merged) } : merged,
    dice: rolled ? [{ die: "amount", value: String(amount) }] : [],
  };
}

function merge(state: State, old: Step, given: Changes): Record<string, unknown> {
  const changes: Changes = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (old.type === "damage") {
    const { amount, amounts, caster, on, hits, ...rest } = changes;
    return { ...old, ...rest, hits: amendHits(state, old, changes) };
  }
  if ((old.type === "adjust" || old.type === "edit-effect") && changes.name !== undefined)
    return merge(state, old, { ...changes, name: undefined, fields: { ...changes.fields, name: changes.name } });
  const fields = changes.fields && { ...("fields" in old && old.fields), ...changes.fields };
  const merged = { ...old, ...changes, ...(fields && { fields }) };
  if (old.type === "act" && changes.on) return { ...merged, on: undefined, casters: changes.on };
  if (old.type === "heal" && changes.on?.length === 1) return { ...merged, on: undefined, caster: changes.on[0] };
  if (old.type !== "cast") return merged;
  const id = (typed: string): string => casterNamed(state, typed);
  const on = changes.on?.map(id) ?? old.on?.filter((target) => byId(state.casters, target));
  const amounts = old.amounts?.filter(
    ({ caster }) => on?.includes(caster) && !changes.amounts?.some((a) => id(a.caster) === caster),
  );
  return {
    ...merged,
    on,
    amounts: changes.amounts?.length === 0 ? [] : [...(amounts ?? []), ...(changes.amounts ?? [])],
    resisted: changes.resisted ?? old.resisted?.filter((target) => on?.includes(target)),
  };
}

type Hits = StepOf<"damage">["hits"];

function amendHits(
  state: State,
  old: StepOf<"damage">,
  { amount, amounts = [], caster, on, hits: replaced }: Changes,
): Hits {
  const id = (typed: string): string => casterNamed(state, typed);
  let hits = replaced ?? old.hits;
  const moved = caster === undefined ? on : [caster];
  if (moved) {
    if (moved.length !== hits.length) must(invalid(`Name one caster for each of this ruling's ${hits.length} hits.`));
    hits = hits.map((hit, i) => {
      const target = id(moved[i] ?? "");
      return target === hit.caster ? hit : { caster: target, amount: hit.amount };
    });
  }
  if (amount !== undefined) {
    if (hits.length > 1) must(invalid("This ruling has several hits. Say whose, like --amount NAME=7."));
    hits = hits.map((hit) => ({ ...hit, amount }));
  }
  // A name given twice means that caster's first and second hits. A new name adds a hit.
  const set = new Set<number>();
  for (const entry of amounts) {
    const target = id(entry.caster);
    const index = hits.findIndex((hit, i) => hit.caster === target && !set.has(i));
    set.add(index < 0 ? hits.length : index);
    hits =
      index < 0
        ? [...hits, { caster: target, amount: entry.amount }]
        : hits.with(index, { ...hits[index], ...entry, caster: target });
  }
  return hits.filter((hit) => replaced || byId(state.casters, hit.caster));
}
