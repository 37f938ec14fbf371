// Rule tests read given, when, then, and call `decide` with nothing else around it.
import { decide } from "../decide.ts";
import { fold } from "../evolve.ts";
import { EMPTY } from "../state.ts";

/** Commands here are stored ones, but for naming casters and Effects. Dice are faces, by their keys: `cast`, or `concentration/Mira/1`. */
export function given(rules, ...commands) {
  let state = EMPTY;
  let rulings = 0;
  const idOf = (name) => [...state.casters, ...state.effects].find((one) => one.name === name)?.id ?? name;
  const withIds = (value) =>
    JSON.parse(JSON.stringify(value), (key, member) =>
      typeof member === "string" && key !== "name" ? idOf(member) : member,
    );
  const table = {
    /** The events, or the refusal. Events are folded into the table. */
    when(command, dice = {}) {
      const inputs = Object.entries(dice).map(([key, answer]) => [
        key.split("/").map(idOf).join("/"),
        Array.isArray(answer) ? { faces: answer } : answer,
      ]);
      const decided = decide(rules, state, withIds(command), {
        seed: `seed ${++rulings}`,
        inputs: Object.fromEntries(inputs),
      });
      const events = decided.right ?? [];
      state = fold(state, events, { ruling: rulings });
      return {
        refusal: decided.left,
        types: events.map(({ type }) => type),
        event: (type) => events.find((event) => event.type === type),
      };
    },
    caster: (name) => state.casters.find((caster) => caster.name === name),
    state: () => state,
  };
  for (const command of commands) {
    const { refusal } = Array.isArray(command) ? table.when(...command) : table.when(command);
    if (refusal) throw new Error(refusal.message);
  }
  return table;
}

export const add = (name, fields) => ({ type: "add", name, fields });
export const effect = (name, fields) => ({ type: "effect", name, fields });
export const learn = (caster, ...effects) => ({ type: "learn", caster, effects });
export const cast = (caster, name, options = {}) => ({ type: "cast", caster, effect: name, ...options });
export const hit = (caster, amount) => ({ type: "damage", hits: [{ caster, amount, hit: "1" }] });
export const heal = (caster, amount, kind) => ({ type: "heal", caster, amount, kind });
export const rest = (hours) => ({ type: "rest", hours });
export const set = (key, value) => ({ type: "set", key, value });
export const pass = (time) => ({ type: "pass", time });
export const condition = (caster, name, fields) => ({ type: "condition", casters: [caster], name, fields });
