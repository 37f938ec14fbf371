// Reads the values of a ruleset's own fields. A misspelt key or choice, or a field of another kind, does not compile.
import type { Change } from "../events.ts";
import type { Fields, Value } from "../state.ts";
import type { Field } from "./fields.ts";

type KeyOf<F extends Field, Kind extends Field["kind"]> = (F & { readonly kind: Kind })["key"];
type ChoiceOf<F extends Field, Key> = F extends { key: Key; choices: readonly (infer Choice extends string)[] }
  ? Choice
  : never;

export interface Sheet<F extends Field> {
  readonly fields: readonly Field[];
  number(values: Fields, key: KeyOf<F, "number" | "consent" | "time">): number;
  isOn(values: Fields, key: KeyOf<F, "switch">): boolean;
  /** Nothing, for an empty one. */
  text(values: Fields, key: KeyOf<F, "text" | "choice" | "effect" | "dice" | "condition">): string | undefined;
  /** Whether a choice is this one, or a list has it. */
  has<Key extends KeyOf<F, "choice" | "list">>(values: Fields, key: Key, choice: ChoiceOf<F, Key>): boolean;
  /** For the `change` of an event. */
  change<Added extends KeyOf<F, "number"> = never, Replaced extends F["key"] = never>(change: {
    readonly hp?: number;
    readonly add?: Record<Added, number>;
    readonly set?: Record<Replaced, Value>;
  }): Change;
}

/** A value that was never set is its field's `initial` one. */
export function sheetOf<const F extends Field>(fields: readonly F[]): Sheet<F> {
  const initial = new Map(fields.map((field) => [field.key, field.initial]));
  const read = (values: Fields, key: string): Value | undefined => values[key] ?? initial.get(key);
  return {
    fields,
    number(values, key) {
      const value = read(values, key);
      return typeof value === "number" ? value : 0;
    },
    isOn: (values, key) => read(values, key) === true,
    text(values, key) {
      const value = read(values, key);
      return typeof value === "string" && value !== "" ? value : undefined;
    },
    has(values, key, choice) {
      const value = read(values, key);
      return Array.isArray(value) ? value.includes(choice) : value === choice;
    },
    change: (change) => change,
  };
}
