import type { Caster } from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import type { JSX } from "preact";
import { act } from "./orders.ts";
import { isGm, seat } from "./seat.ts";

/** One-tap ways to end what a caster holds or has cast. */
export function EndButtons({ caster }: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const actions = rules.actions.filter(
    ({ check, player, needs }) => !check && (player || isGm()) && (!needs || caster.sheet[needs]),
  );
  const held = Object.values(caster.sheet);
  const cast = [
    ...new Set(
      state.active.flatMap((active) =>
        active.caster === caster.id && active.effect && !held.includes(active.effect) ? active.effect : [],
      ),
    ),
  ];
  return (
    <>
      {actions.map(({ name, label, needs = "" }) => (
        <button
          key={name}
          type="button"
          onClick={() => act({ command: { type: "act", action: name, casters: [caster.id] } })}
        >
          {label} {nameIn(state, String(caster.sheet[needs]))}
        </button>
      ))}
      {cast.map((effect) => (
        <button
          key={effect}
          type="button"
          onClick={() => act({ command: { type: "dismiss", caster: caster.id, effect, lift: isGm() || undefined } })}
        >
          Dismiss {nameIn(state, effect)}
        </button>
      ))}
    </>
  );
}
