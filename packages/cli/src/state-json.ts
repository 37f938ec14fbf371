// The state of a table, as `--json` gives it.

import type { Caster, Description, State } from "@castlog/core";
import {
  type Active,
  byId,
  type CasterId,
  chargesOf,
  conditionsOf,
  isIncapacitated,
  nameOfActive,
  textIn,
  wardOf,
} from "@castlog/core";
import { nameIn, promptOf, withOwnRolls } from "@castlog/protocol";
import type { Shown } from "./party.ts";

const secondsLeft = ({ clock }: State, { until }: Active): number | null => (until === null ? null : until - clock);

function conditionsJson(state: State, id: CasterId): object[] {
  return conditionsOf(state, id).map((active) => {
    const { caster, bonus, bonusTo, wards, damageEach, healEach, untilRest } = active;
    const [name, from] = [nameOfActive(state, active), nameIn(state, caster) ?? null];
    return {
      name,
      from,
      secondsLeft: secondsLeft(state, active),
      untilRest,
      bonus,
      bonusTo,
      ward: wards?.[id],
      damageEach,
      healEach,
    };
  });
}

export function casterJson(rules: Description, state: State, caster: Caster): object {
  const { sheet, learned, skills = [], fallen: _, ...own } = caster;
  const held = rules.caster
    .filter(({ kind }) => kind === "effect")
    .map(({ key }) => [key, byId(state.effects, textIn(sheet, key))?.name ?? null]);
  const effects = learned.map(({ effect }) => nameIn(state, effect));
  const charges = learned.flatMap(({ effect }) => {
    const found = chargesOf(caster, effect);
    return found ? { effect: nameIn(state, effect), ...found } : [];
  });
  return {
    ...sheet,
    ...Object.fromEntries(held),
    ...own,
    incapacitated: isIncapacitated(caster),
    summoner: nameIn(state, own.summoner),
    creature: nameIn(state, own.creature),
    effects,
    charges,
    skills,
    conditions: conditionsJson(state, caster.id),
    ward: wardOf(state, caster.id),
  };
}

export function stateJson({ rules, state, requests, inbox }: Shown): object {
  const name = (id: string | undefined): string | undefined => nameIn(state, id);
  return {
    rules: rules.id,
    casters: state.casters.map((caster) => casterJson(rules, state, caster)),
    masked: state.masked.map((one) => ({ ...one, conditions: conditionsJson(state, one.id) })),
    pending: withOwnRolls(state, inbox).pending.map((pending) => ({
      id: pending.id,
      ruling: pending.ruling,
      caster: name(pending.caster),
      kind: pending.kind,
      owner: pending.owner,
      text: promptOf(rules, state, pending),
    })),
    active: state.active.map((active) => ({
      caster: name(active.caster) ?? null,
      effect: nameOfActive(state, active),
      targets: active.targets.map(name),
      secondsLeft: secondsLeft(state, active),
    })),
    fight: state.fight
      ? {
          round: state.fight.round,
          turn: name(state.fight.turn) ?? null,
          order: state.fight.order.map(({ caster }) => name(caster)),
        }
      : null,
    clock: state.clock,
    requests,
  };
}
