// All that a caster's row shows, as plain data.

import type { Named } from "@castlog/core";
import {
  type Active,
  type Caster,
  capital,
  conditionsOf,
  type Description,
  inputOf,
  isIncapacitated,
  isPassedOver,
  type MaskedCaster,
  nameOfActive,
  printDuration,
  roundOf,
  type State,
  signed,
  type Visibility,
} from "@castlog/core";
import { badgeOf, inTurnOrder, kindOfCondition, markedWoundsOf, nameIn, printValue } from "@castlog/protocol";

export interface Tag {
  readonly text: string;
  /** What a sign says for it, such as "Holds". */
  readonly lead?: string;
  readonly kind: "plain" | "help" | "harm" | "alarm" | "awaited" | "held";
}

export interface Pool {
  readonly value: number;
  readonly max: number;
  /** Missing HP that are marked apart, as heroic wounds are. */
  readonly wounds?: number;
}

/** A masked caster has a `health` in words, and no pools. */
export interface Standing extends Named {
  readonly hp?: Pool;
  readonly mp?: Pool;
  readonly health?: MaskedCaster["health"];
  readonly visibility?: Visibility;
  readonly isFoe: boolean;
  readonly isDown: boolean;
  readonly isUp: boolean;
  readonly initiative?: number;
  readonly tags: readonly Tag[];
}

function timeLeft(state: State, { until, inRounds }: Active): string | undefined {
  if (until === null) return undefined;
  const seconds = Math.max(0, until - state.clock);
  return inRounds ? `${Math.ceil(seconds / roundOf(state))}r` : printDuration(seconds).split(" ")[0];
}

/** "Blessed +10 · 2r" */
function conditionTag(state: State, active: Active, bearer: string): Tag {
  const { bonus, wards, damageEach, healEach } = active;
  const numbers = [
    bonus && signed(bonus),
    wards?.[bearer] && `ward ${wards[bearer]}`,
    damageEach,
    healEach && `+${healEach}`,
  ];
  const what = [nameOfActive(state, active), numbers.filter(Boolean).join(", ")].filter(Boolean).join(" ");
  return { text: [what, timeLeft(state, active)].filter(Boolean).join(" · "), kind: kindOfCondition(active) };
}

function ownTags(rules: Description, state: State, caster: Caster): Tag[] {
  const down = caster.mark ?? (caster.fallen ? "down" : undefined);
  const summoner = nameIn(state, caster.summoner);
  const sheet = rules.caster.flatMap((field): Tag[] => {
    const text = field.scar ? undefined : badgeOf(state, field, caster);
    if (!text) return [];
    if (field.kind !== "effect") return [{ text: capital(text), kind: field.running ? "harm" : "plain" }];
    const held = printValue(state, field, caster.sheet[field.key]);
    return [{ text: held, lead: text.replace(held, ""), kind: "held" }];
  });
  return [
    ...(down ? [{ text: capital(down), kind: "alarm" } as const] : []),
    ...sheet,
    ...(summoner ? [{ text: `${summoner}'s`, kind: "plain" } as const] : []),
  ];
}

/** Everyone at the table. In a fight they are in its order, and otherwise the party comes first. */
export function standingsAt(rules: Description, state: State): Standing[] {
  const { casters, masked, fight, pending } = state;
  const initiatives = new Map(fight?.order.map(({ caster, initiative }) => [caster, initiative]));
  const owing = new Set(
    pending.filter(({ kind }) => inputOf(rules, kind)?.entry !== "words").map(({ caster }) => caster),
  );
  const all = [...casters.filter(({ foe }) => !foe), ...casters.filter(({ foe }) => foe), ...masked];
  return inTurnOrder(state, all).map((caster) => {
    const { id, name } = caster;
    const full = "hp" in caster ? caster : undefined;
    const health = "hp" in caster ? undefined : caster.health;
    const own = full ? ownTags(rules, state, full) : [];
    const conditions = conditionsOf(state, id)
      .map((active) => conditionTag(state, active, id))
      // An Effect that only its own caster holds is named by that tag already.
      .filter(({ text }) => !own.some((tag) => tag.kind === "held" && tag.text === text));
    return {
      id,
      name,
      hp: full && { value: full.hp, max: full.maxHp, wounds: markedWoundsOf(rules, full) },
      mp: full?.maxMp ? { value: full.mp, max: full.maxMp } : undefined,
      health,
      visibility: full?.visibility,
      isFoe: full?.foe ?? true,
      isDown: full ? isIncapacitated(full) : health === "down",
      isUp: fight?.turn === id,
      initiative: initiatives.get(id),
      tags: [
        ...(owing.has(id) ? [{ text: "Owes a roll", kind: "awaited" } as const] : []),
        ...own.filter(({ kind }) => kind !== "plain"),
        ...conditions,
        ...own.filter(({ kind }) => kind === "plain"),
      ],
    };
  });
}

/** Whose turn comes next. */
export function nextUp(state: State, standings: readonly Standing[]): Standing | undefined {
  const order = standings.slice(0, state.fight?.order.length ?? 0);
  const up = order.findIndex(({ isUp }) => isUp);
  return [...order.slice(up + 1), ...order.slice(0, Math.max(0, up))].find((one) => !isPassedOver(one));
}
