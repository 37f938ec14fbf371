// The modifiers and the targets of a cast, as a player or the GM picks them.

import type { Field } from "@castlog/core";
import { CAST_NUMBERS, type Fields, type Parts, type State, totalsOf } from "@castlog/core";
import type { JSX } from "preact";
import { Monogram } from "../casters/monogram.tsx";
import type { Standing } from "../casters/standing.ts";
import { standingsAt } from "../casters/standing.ts";
import { allOf } from "../parts/form.tsx";
import { Choice, Choices, Labelled } from "../parts/inputs.tsx";
import { seat } from "./seat.ts";

/** What a cast's form asks for. Consent is not among them: it is given by the button that states its price. */
export const askedFields = (effect?: Parts): Field[] => [
  ...seat().rules.cast.filter(({ kind }) => kind !== "consent"),
  ...numbersFor(effect).filter(({ key }) => key === "extra"),
];

/** Those of a cast's numbers that this Effect has a use for. */
export function numbersFor(effect: Parts = {}): Field[] {
  const has: Fields = {
    extra: effect.perMp !== undefined,
    more: totalsOf(effect).length > 0,
    lasts: true,
    resistMod: effect.resist !== undefined,
  };
  return CAST_NUMBERS.fields.filter(({ key }) => has[key]);
}

export function Modifiers({ mods = [], ofSkill }: { mods?: readonly string[]; ofSkill?: boolean }): JSX.Element {
  const modifiers = seat().rules.modifiers.filter(({ casting }) => !(ofSkill && casting));
  const groups = [...new Set(modifiers.flatMap(({ group }) => group ?? []))];
  const inGroup = (group: string | undefined): typeof modifiers =>
    modifiers.filter((modifier) => modifier.group === group);
  const picked = groups.map((group) => mods.find((mod) => inGroup(group).some(({ key }) => key === mod)));
  const others = mods.filter(
    (mod, i) =>
      !(picked.includes(mod) && mods.indexOf(mod) === i) && !inGroup(undefined).some(({ key }) => key === mod),
  );
  return (
    <div class="fields modifiers">
      {groups.map((group, i) => (
        <Labelled key={group} label={group}>
          <select name="mod">
            <option value="">None</option>
            {inGroup(group).map(({ key, label }) => (
              <option key={key} value={key} selected={key === picked[i]}>
                {label}
              </option>
            ))}
          </select>
        </Labelled>
      ))}
      <Labelled label="Plus or minus">
        <input type="text" name="mod" defaultValue={others.join(", ")} />
      </Labelled>
      {inGroup(undefined).length > 0 && (
        <div class="choices wide">
          {inGroup(undefined).map(({ key, label }) => (
            <Choice key={key} name="mod" value={key} checked={mods.includes(key)}>
              {label}
            </Choice>
          ))}
        </div>
      )}
    </div>
  );
}

export const modsIn = (data: FormData): string[] =>
  allOf(data, "mod").flatMap((typed) =>
    typed
      .replace(/([+-]) +/g, "$1")
      .split(/[ ,]+/)
      .filter(Boolean),
  );

interface TargetsProps {
  readonly legend: string;
  /** By default, the table as it stands. */
  readonly state?: State;
  readonly chosen?: readonly string[];
  /** Whom to list first. The fallen come last. */
  readonly first?: "foes" | "party";
  readonly only?: (caster: Standing) => boolean;
}

/** For a form that has no roster beside it. */
export function Targets({
  legend,
  state = seat().state,
  chosen = [],
  first = "party",
  only,
}: TargetsProps): JSX.Element {
  const rank = ({ isFoe, isDown }: Standing): number => 2 * Number(isDown) + Number(isFoe === (first === "party"));
  const casters = standingsAt(seat().rules, state).filter((caster) => only?.(caster) ?? true);
  return (
    <Choices legend={legend}>
      {casters
        .sort((a, b) => rank(a) - rank(b))
        .map((caster) => (
          <Choice key={caster.id} name="on" value={caster.id} checked={chosen.includes(caster.id)}>
            <Monogram of={caster} />
            <span class={caster.isDown ? "fallen" : ""}>{caster.name}</span>
            {caster.isDown && <small> down</small>}
          </Choice>
        ))}
    </Choices>
  );
}
