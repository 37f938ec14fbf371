import type { Result } from "@castlog/core";
import type { Params, Results } from "@castlog/protocol";
import { chanceOfSuccess, percent } from "@castlog/protocol";
import type { JSX } from "preact";
import { useLoaded } from "../parts/loading.ts";
import { SIGNS } from "../parts/sentence.tsx";
import { placing } from "./orders.ts";
import { connected, seat } from "./seat.ts";

/** Asked again when the question changes, or anything in `keys`. */
export function useOdds(given: Params["odds"], ...keys: unknown[]): Result<Results["odds"]> | undefined {
  const params = given.command ? { ...given, before: placing.value.before } : given;
  const question = JSON.stringify([params, keys]);
  const loaded = useLoaded(async () => ({ question, odds: await seat().calls.odds(params)() }), [question]);
  // The last answer bridges the moment until the next, but must not stand for it through an outage.
  return loaded?.question === question || connected.value ? loaded?.odds : undefined;
}

export function Odds({ rolls }: Pick<Results["odds"], "rolls">): JSX.Element | null {
  const [roll, ...others] = rolls;
  if (!roll) return null;
  return (
    <div class="odds">
      <p>{roll.text}</p>
      <div class="bar" aria-hidden="true">
        {roll.chances.map(
          ({ outcome, tone, chance }) => tone && <i key={outcome} class={tone} style={{ width: `${100 * chance}%` }} />,
        )}
      </div>
      <ul>
        {roll.chances.map(({ outcome, label, tone, chance, hp }) => (
          <li key={outcome}>
            {tone && (
              <span class={tone} aria-hidden="true">
                {SIGNS[tone]}{" "}
              </span>
            )}
            {label} <b>{percent(chance)}</b>
            {hp ? ` (${hp} HP)` : ""}
          </li>
        ))}
      </ul>
      {others.map(
        ({ caster, kind, chances }) =>
          kind === "resist" && (
            <p key={caster}>
              {caster} resists <b>{percent(chanceOfSuccess(chances))}</b> of the time
            </p>
          ),
      )}
    </div>
  );
}
