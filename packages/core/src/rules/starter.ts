import type { StepOf } from "../casters/commands.ts";
import type { Fields } from "../casters/state.ts";

/** One Effect of a starter book. */
export const page = (name: string, cost: number, description: string, fields: Fields): StepOf<"effect"> => ({
  type: "effect",
  name,
  fields: { cost, description, ...fields },
});
