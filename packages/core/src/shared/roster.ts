// Casters joining, changing and leaving the table.

import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { casterFields } from "../description.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { type Active, type Caster, DiceMode, type Fields, isSet, numberIn, textIn, type Visibility } from "../state.ts";
import { fieldsOf } from "../values/as-fields.ts";
import { pick, withSums } from "../values/fields.ts";
import { type Named, named } from "../values/names.ts";
import { withSkills } from "../values/skills.ts";
import { closePending } from "./context.ts";
import { settle } from "./health.ts";
import { checkEnding, endEffects } from "./lasting.ts";

export function checkName(others: readonly Named[], name: string, self?: string): Refusal {
  const holder = named(others, name);
  return holder && holder.id !== self ? because("name-taken", { name: holder.name }) : undefined;
}

/** "Goblin" gives "Goblin 2", and then "Goblin 3". */
export function nextName(others: readonly Named[], name: string): string {
  const stem = name.replace(/ \d+$/, "").slice(0, LIMITS.name - 5);
  let number = 2;
  while (named(others, `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function checkPools({ name, hp, maxHp, mp, maxMp }: Pick<Caster, "name" | "hp" | "maxHp" | "mp" | "maxMp">): Refusal {
  if (hp > maxHp) return because("over-max-hp", { caster: name, most: maxHp }, { type: "raise", option: "max-hp" });
  if (mp > maxMp) return because("over-max-mp", { caster: name, most: maxMp }, { type: "raise", option: "max-mp" });
  return maxHp < 1 ? because("no-hp", {}) : undefined;
}

function join(play: RuleContext, added: Caster): Refusal {
  const { casters } = play.state;
  if (casters.length >= LIMITS.casters) return because("too-many-casters", { most: LIMITS.casters });
  const refusal = checkName(casters, added.name) ?? checkPools(added) ?? play.rules.checkSheet?.(added.sheet);
  if (refusal) return refusal;
  play.emit({ type: "CasterAdded", added });
  play.rules.afterAdjustment?.(play, added);
  settle(play, added);
  return undefined;
}

const given = (fields: Fields, key: string): number | undefined => (key in fields ? numberIn(fields, key) : undefined);

/** Only where the ruleset derives maximum MP is there anything for them not to follow. */
const fixesMp = ({ rules }: RuleContext, { mpFollows }: StepOf<"add" | "adjust">, maxMp: unknown): true | undefined =>
  (rules.mana && maxMp !== undefined && !mpFollows) || undefined;

export function add(play: RuleContext, step: StepOf<"add">): Refusal {
  const { name, fields, visibility } = step;
  const sheet = pick(play.rules.description.caster, fields, true);
  const hp = numberIn(fields, "hp");
  const maxMp = given(fields, "maxMp") ?? given(fields, "mp") ?? play.rules.mana?.(sheet) ?? 0;
  const foe = fields.foe === undefined ? visibility === "hidden" : fields.foe === true;
  return join(play, {
    id: play.fresh("caster"),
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
  });
}

/** A copy is fresh: whole, rested and holding nothing. */
export function copy(play: RuleContext, original: Caster, { name, count = 1 }: StepOf<"copy">): Refusal {
  const running = play.rules.description.caster.filter((field) => field.running);
  const sheet = { ...original.sheet, ...pick(running, {}, true) };
  const learned = original.learned.map((known) => ({ ...known, spent: undefined }));
  const fresh = { ...original, hp: original.maxHp, mp: original.maxMp, fallen: false, mark: null, sheet, learned };
  for (let i = 0; i < count; i++) {
    const free = name && i === 0 ? name : nextName(play.state.casters, name ?? original.name);
    const refusal = join(play, { ...fresh, id: play.fresh(`copy/${i}`), name: free });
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
    ...(ownMp && { ownMp }),
  };
  play.emit({ type: "CasterAdjusted", caster: caster.id, set, sheet });
  rules.afterAdjustment?.(play, play.now(caster));
  settle(play, caster);
  return undefined;
}

const numberOf = (caster: Caster, key: string): number => numberIn(fieldsOf(caster), key);

export function remove(play: RuleContext, caster: Caster, { keepsActive }: StepOf<"remove">): Refusal {
  const refusal = checkEnding(play, caster, play.state.effects);
  if (refusal) return refusal;
  const isLastBearer = ({ targets }: Active): boolean =>
    !keepsActive && targets.length === 1 && targets[0] === caster.id;
  endEffects(play, "gone", (active) => active.caster === caster.id || isLastBearer(active));
  closePending(play, caster, () => true);
  play.emit({ type: "CasterRemoved", caster: caster.id });
  return undefined;
}

export const revealed = ({ foe, visibility }: Caster): Visibility =>
  foe && visibility === "hidden" ? "masked" : "open";

export function show(play: RuleContext, caster: Caster, visibility: Visibility = revealed(caster)): Refusal {
  if (caster.visibility === visibility) return because("same-visibility", { caster: caster.name, visibility });
  play.emit({ type: "VisibilityChanged", caster: caster.id, visibility });
  return undefined;
}
