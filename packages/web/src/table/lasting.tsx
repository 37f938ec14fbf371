// What a caster bears and what they keep up, each with a way to end it.

import { type Active, type Caster, conditionsOf, nameOfActive, type Value } from "@castlog/core";
import { nameIn, type OrderCommand, printActive } from "@castlog/protocol";
import { X } from "lucide";
import type { JSX } from "preact";
import { IconButton } from "../parts/icon.tsx";
import { act } from "./orders.ts";
import { isGm, seat } from "./seat.ts";

function Line({ text, label, command }: { text: string; label: string; command?: OrderCommand | false }): JSX.Element {
  return (
    <li>
      <span>{text}</span>
      {command && <IconButton icon={X} label={label} onClick={() => act({ command })} />}
    </li>
  );
}

export function Lasting({ caster }: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const { id, sheet } = caster;
  const lift = isGm() || undefined;
  const actions = rules.actions.filter(
    ({ check, player, needs }) => !check && (player || isGm()) && (!needs || sheet[needs]),
  );
  const held = Object.values(sheet);
  const own = state.active.filter((active) => active.caster === id);
  // One that only its own caster bears is ended under "Keeps up".
  const borne = conditionsOf(state, id).filter((active) => active.caster !== id || active.targets.length > 1);
  const dropping = (effect: Value | undefined): (typeof actions)[number] | undefined =>
    actions.find(({ needs = "" }) => sheet[needs] === effect);
  const ending = ({ effect = "" }: Active): { label: string; command: OrderCommand } => {
    const action = held.includes(effect) ? dropping(effect) : undefined;
    return action
      ? {
          label: `${action.label} ${nameIn(state, effect)}`,
          command: { type: "act", action: action.name, casters: [id] },
        }
      : { label: `Dismiss ${nameIn(state, effect)}`, command: { type: "dismiss", caster: id, effect, lift } };
  };
  const others = actions.filter(({ needs = "" }) => !own.some(({ effect }) => effect === sheet[needs]));
  return (
    <>
      {borne.length > 0 && (
        <section>
          <h3>Conditions</h3>
          <ul class="lasting">
            {borne.map((active) => (
              <Line
                key={active.id}
                text={printActive(state, active, id)}
                label={`End ${nameOfActive(state, active)}`}
                command={isGm() && { type: "end", caster: id, condition: active.effect ?? active.name ?? "", lift }}
              />
            ))}
          </ul>
        </section>
      )}
      {own.length + others.length > 0 && (
        <section>
          <h3>Keeps up</h3>
          <ul class="lasting">
            {own.map((active) => (
              <Line key={active.id} text={printActive(state, active, id)} {...ending(active)} />
            ))}
            {others.map(({ name, label, needs = "" }) => {
              const what = nameIn(state, String(sheet[needs]));
              return (
                <Line
                  key={name}
                  text={what ?? label}
                  label={`${label} ${what ?? ""}`}
                  command={{ type: "act", action: name, casters: [id] }}
                />
              );
            })}
          </ul>
        </section>
      )}
    </>
  );
}
