// A caster's Effects and skills, each with its chance to work.

import type { TypedStep } from "@castlog/core";
import { byId, type Caster, chargesOf, isIncapacitated, named } from "@castlog/core";
import { chanceOfSuccess, namesIn, percent, printCharges } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Key } from "../parts/icon.tsx";
import { known } from "../parts/known.ts";
import { lastCheckFields } from "./check-fields.ts";
import { briefOf } from "./effect-brief.ts";
import { useOdds } from "./odds.ts";
import { priceOf } from "./refusals.ts";
import type { Rolling } from "./rolling.ts";
import { rollingsOf } from "./rolling.ts";
import { isGm, loadedLog, seat } from "./seat.ts";

interface AbilityProps {
  readonly caster: Caster;
  readonly rolling: Rolling;
  /** The key that picks it. */
  readonly number?: number;
  readonly pick: (rolling: Rolling) => void;
}

/** Odds are asked for this many of a caster's Effects and skills. The others have theirs once they are picked. */
const MOST_WEIGHED = 30;

function Ability({ caster, rolling, number, pick, isWeighed }: AbilityProps & { isWeighed: boolean }): JSX.Element {
  const { rules, state } = seat();
  const effect = rolling.type === "cast" ? byId(state.effects, rolling.effect) : undefined;
  const skill = rolling.type === "check" ? named(caster.skills ?? [], rolling.skill ?? "") : undefined;
  const command: TypedStep =
    rolling.type === "cast"
      ? rolling
      : { ...rolling, skill: rolling.skill ?? "", fields: lastCheckFields(rules, loadedLog.value.entries) };
  const odds = useOdds(isWeighed ? { command } : undefined, caster, effect, state.settings, state.active);
  const { consent, rolls = [] } = known(odds) ?? {};
  const chances = rolls.find(({ kind }) => kind === rolling.type)?.chances;
  const isShort = odds && E.isLeft(odds) && odds.left.code === "not-enough-mana";
  const about = effect
    ? [printCharges(caster, effect.id), ...briefOf(rules, effect, namesIn(state))]
    : [`${skill?.value}`, skill?.damage && `${skill.damage} damage`];
  // The GM may be inserting a ruling at a time when it could be used, or may waive its cost.
  const isSpent = !isGm() && (isIncapacitated(caster) || (effect && chargesOf(caster, effect.id)?.left === 0));
  return (
    <li>
      <button
        type="button"
        class="ability"
        disabled={isSpent}
        aria-keyshortcuts={number?.toString()}
        onClick={() => pick(rolling)}
      >
        {number && <Key of={number} />}
        <span>
          <b>{effect?.name ?? skill?.name}</b> <small>{about.filter(Boolean).join(" · ")}</small>
          {consent && <small class="dire"> Needs {priceOf(consent)} too</small>}
          {isShort && <small class="dire"> Not enough mana</small>}
        </span>
        {chances && (
          <span class="chance">
            {percent(chanceOfSuccess(chances), 0)}
            <span class="spoken"> to work</span>
          </span>
        )}
      </button>
    </li>
  );
}

export function Abilities({ caster, pick }: Pick<AbilityProps, "caster" | "pick">): JSX.Element {
  const all = rollingsOf(caster);
  const group = (title: string, type: Rolling["type"]): JSX.Element | false =>
    all.some((rolling) => rolling.type === type) && (
      <section>
        <h3>{title}</h3>
        <ul class="abilities">
          {all.map(
            (rolling, i) =>
              rolling.type === type && (
                <Ability
                  key={Object.values(rolling).join()}
                  caster={caster}
                  rolling={rolling}
                  number={isGm() && i < 9 ? i + 1 : undefined}
                  isWeighed={i < MOST_WEIGHED}
                  pick={pick}
                />
              ),
          )}
        </ul>
      </section>
    );
  return (
    <>
      {group("Effects", "cast")}
      {group("Skills", "check")}
    </>
  );
}
