import { capital } from "@castlog/core";
import type { Results } from "@castlog/protocol";
import { chanceOfSuccess, percent } from "@castlog/protocol";
import type { JSX } from "preact";
import { SIGNS } from "../log/card.tsx";
import { Icon } from "../parts/icon.tsx";

/** The chances of the first roll that is to come, and each target's of resisting. */
export function OddsBar({ rolls }: Pick<Results["odds"], "rolls">): JSX.Element | null {
  const [roll, ...others] = rolls;
  if (!roll) return null;
  return (
    <div class="odds">
      <p>{capital(roll.text).replace(/^D(?=\d)/, "d")}</p>
      <span class="bar" aria-hidden="true">
        {roll.chances.map(
          ({ outcome, tone, chance }) => tone && <i key={outcome} class={tone} style={{ width: `${100 * chance}%` }} />,
        )}
      </span>
      <ul>
        {roll.chances.map(({ outcome, label, tone, chance, hp }) => (
          <li key={outcome}>
            {tone && (
              <span class={tone}>
                <Icon of={SIGNS[tone]} />
              </span>
            )}
            {label} <b>{percent(chance)}</b>
            {hp ? ` (${hp} HP)` : ""}
          </li>
        ))}
        {others.map(
          ({ caster, kind, chances }) =>
            kind === "resist" && (
              <li key={caster}>
                {caster} resists <b>{percent(chanceOfSuccess(chances))}</b>
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
