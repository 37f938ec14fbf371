import type { Result } from "@castlog/core";
import { RULESETS } from "@castlog/core";
import { odds } from "@castlog/host";
import type { Params, Results, View } from "@castlog/protocol";

/** Nothing, for a moment in the past or for rules that the page does not have. */
export function oddsHere({ rules, state }: View, params: Params["odds"]): Result<Results["odds"]> | undefined {
  const ruleset = RULESETS.find(({ description }) => description.id === rules.id);
  return ruleset && params.before === undefined ? odds(ruleset, state, params) : undefined;
}
