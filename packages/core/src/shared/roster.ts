// Casters joining the table, and changing.

import type { StepOf } from "../commands.ts";
import type { CasterId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { casterFields } from "../description.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { type Caster, DiceMode, type Fields, isSet, numberIn, textIn } from "../state.ts";
import { fieldsOf } from "../values/as-fields.ts";
import { pick, withSums } from "../values/fields.ts";
import { type Named, named } from "../values/names.ts";
import { withSkills } from "../values/skills.ts";
import { claimName, nextName } from "./copy-names.ts";
import { fallOrRecover } from "./health.ts";

export function checkName(others: readonly Named[], name: string, self?: string): Refusal {
  const holder = named(others, name);
  return holder && holder.id !== self ? because("name-taken", { name: holder.name }) : undefined;
}

function checkPools({ name, hp, maxHp, mp, maxMp }: Pick<Caster, "name" | "hp" | "maxHp" | "mp" | "maxMp">): Refusal {
  if (hp > maxHp) return because("over-max-hp", { caster: name, most: maxHp }, { type: "raise", option: "max-hp" });
  if (mp > maxMp) return because("over-max-mp", { caster: name, most: maxMp }, { type: "raise", option: "max-mp" });
  return maxHp < 1 ? because("no-hp", {}) : undefined;
}

export const checkCaster = ({ rules }: RuleContext, caster: Caster): Refusal =>
  checkPools(caster) ?? rules.checkSheet?.(caster.sheet);

export const checkRoomForCaster = ({ state }: RuleContext): Refusal =>
  state.casters.length < LIMITS.casters ? undefined : because("too-many-casters", { most: LIMITS.casters });

export const joinAsCopy = (play: RuleContext, copy: Caster): Refusal =>
  join(play, { ...copy, name: claimName(play, copy) });

function join(play: RuleContext, added: Caster): Refusal {
  const refusal = checkRoomForCaster(play) ?? checkName(play.state.casters, added.name) ?? checkCaster(play, added);
  if (refusal) return refusal;
  play.emit({ type: "CasterAdded", added });
  play.rules.afterAdjustment?.(play, added);
  fallOrRecover(play, added);
  return undefined;
}

const given = (fields: Fields, key: string): number | undefined => (key in fields ? numberIn(fields, key) : undefined);

/** Only where the ruleset derives maximum MP is there anything for them not to follow. */
const fixesMp = ({ rules }: RuleContext, { mpFollows }: StepOf<"add" | "adjust">, maxMp: unknown): true | undefined =>
  (rules.mana && maxMp !== undefined && !mpFollows) || undefined;

export const add = (play: RuleContext, step: StepOf<"add">): Refusal =>
  join(play, casterFrom(play, play.fresh("caster"), step));

export function casterFrom(play: RuleContext, id: CasterId, step: StepOf<"add">): Caster {
  const { name, fields, visibility } = step;
  const sheet = pick(play.rules.description.caster, fields, true);
  const hp = numberIn(fields, "hp");
  const maxMp = given(fields, "maxMp") ?? given(fields, "mp") ?? play.rules.mana?.(sheet) ?? 0;
  const foe = fields.foe === undefined ? visibility === "hidden" : fields.foe === true;
  return {
    id,
    name,
    hp,
    maxHp: given(fields, "maxHp") ?? hp,
    mp: given(fields, "mp") ?? maxMp,
    maxMp,
    foe,
    visibility: visibility ?? (foe ? "masked" : "open"),
    dice: DiceMode.is(fields.dice) ? fields.dice : "auto",
    fallen: false,
    mark: null,
    learned: [],
    sheet,
    notes: textIn(fields, "notes"),
    skills: isSet(fields.skills) ? withSkills([], fields.skills) : undefined,
    ownMp: fixesMp(play, step, fields.maxMp ?? fields.mp),
    initiative: given(fields, "initiative"),
  };
}

/** A copy is fresh: whole, rested and holding nothing. */
export function copy(play: RuleContext, original: Caster, { name, count = 1, skipsHidden }: StepOf<"copy">): Refusal {
  const running = play.rules.description.caster.filter((field) => field.running);
  const sheet = { ...original.sheet, ...pick(running, {}, true) };
  const learned = original.learned.map((known) => ({ ...known, spent: undefined }));
  const fresh = { ...original, hp: original.maxHp, mp: original.maxMp, fallen: false, mark: null, sheet, learned };
  for (let i = 0; i < count; i++) {
    const one = { ...fresh, id: play.fresh(`copy/${i}`), summoner: undefined };
    const refusal =
      !name && !skipsHidden
        ? joinAsCopy(play, one)
        : join(play, { ...one, name: name && i === 0 ? name : nextName(play.state.casters, name ?? original.name) });
    if (refusal) return refusal;
  }
  return undefined;
}

/** Not damage, so it calls for no check, though 0 HP still counts. */
export function adjust(play: RuleContext, caster: Caster, step: StepOf<"adjust">): Refusal {
  const { rules } = play;
  const changed = (most?: Fields): Fields =>
    withSums(casterFields(rules.description), step.fields, fieldsOf(caster), most);
  const unbounded = changed();
  const sheet = pick(rules.description.caster, unbounded);
  const whole = { ...caster.sheet, ...sheet };
  const maxHp = given(unbounded, "maxHp") ?? caster.maxHp;
  // Maximum MP that came from the sheet keep following it.
  const follows = !caster.ownMp && rules.mana?.(caster.sheet) === caster.maxMp;
  const maxMp = given(unbounded, "maxMp") ?? (follows ? rules.mana?.(whole) : undefined) ?? caster.maxMp;
  const fields = changed({ hp: maxHp, mp: maxMp });
  const refitted = (value: number, oldMax: number, max: number): number =>
    step.keepLosses ? Math.max(0, max - (oldMax - value)) : Math.min(value, max);
  // One who has fallen may have taken any amount, so a higher maximum does not raise them.
  const hp = given(fields, "hp") ?? (caster.hp && refitted(caster.hp, caster.maxHp, maxHp));
  const mp = given(fields, "mp") ?? refitted(caster.mp, caster.maxMp, maxMp);
  const name = textIn(fields, "name");
  const skills = fields.skills === undefined ? undefined : withSkills([], fields.skills);
  if (skills && skills.length > LIMITS.skills) return because("too-many-skills", { most: LIMITS.skills });
  const refusal =
    (name === undefined ? undefined : checkName(play.state.casters, name, caster.id)) ??
    checkPools({ name: caster.name, hp, maxHp, mp, maxMp }) ??
    rules.checkSheet?.(whole);
  if (refusal) return refusal;
  const pools = Object.entries({ hp, maxHp, mp, maxMp }).filter(
    ([key, value]) => key in fields || value !== numberOf(caster, key),
  );
  const ownMp = fixesMp(play, step, fields.maxMp);
  const set = {
    ...Object.fromEntries(pools),
    ...(name !== undefined && { name }),
    ...(typeof fields.foe === "boolean" && { foe: fields.foe }),
    ...(DiceMode.is(fields.dice) && { dice: fields.dice }),
    ...(typeof fields.notes === "string" && { notes: fields.notes }),
    ...(skills && { skills }),
    ...(typeof fields.initiative === "number" && { initiative: fields.initiative }),
    ...(ownMp && { ownMp }),
  };
  play.emit({ type: "CasterAdjusted", caster: caster.id, set, sheet });
  rules.afterAdjustment?.(play, play.now(caster));
  fallOrRecover(play, caster);
  return undefined;
}

const numberOf = (caster: Caster, key: string): number => numberIn(fieldsOf(caster), key);
