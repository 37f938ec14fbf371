import type { StepOf } from "../commands.ts";
import type { Fields } from "../state.ts";

/** One Effect of a starter book. */
export const starterEffect = (name: string, cost: number, description: string, fields: Fields): StepOf<"effect"> => ({
  type: "effect",
  name,
  fields: { cost, description, ...fields },
});
