// Creatures and encounters. They are preparation, and not at the table.

import type { StepOf } from "../commands.ts";
import type { EffectId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { creatureFields, type Description, followsSheet } from "../description.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { casterFrom, checkCaster, checkName } from "../shared/roster.ts";
import { allById, byId, type Caster, type Creature, type Fields, textIn, type Visibility } from "../state.ts";
import { fieldsOf } from "../values/as-fields.ts";
import { pick, withSums } from "../values/fields.ts";
import { named } from "../values/names.ts";

type BestiaryStep = StepOf<"creature" | "edit-creature" | "remove-creature" | "encounter" | "remove-encounter">;

export function keepBestiary(play: RuleContext, step: BestiaryStep): Refusal {
  const { creatures, encounters } = play.state;
  if (step.type === "creature") return addCreature(play, step);
  if (step.type === "encounter") return defineEncounter(play, step);
  if (step.type === "remove-encounter")
    return byId(encounters, step.encounter)
      ? void play.emit({ type: "BestiaryRemoved", id: step.encounter })
      : because("no-encounter", {});
  const creature = byId(creatures, step.creature);
  if (!creature) return because("no-creature", {});
  return step.type === "edit-creature" ? editCreature(play, creature, step) : removeCreature(play, creature);
}

const checkRoomIn = (items: readonly unknown[] = []): Refusal =>
  items.length < LIMITS.creatures ? undefined : because("too-many-creatures", { most: LIMITS.creatures });

/** A caster's fields as a creature's, which is whole and rested. MP that follow its sheet go on doing so. */
export function creatureFieldsOf(rules: Description, caster: Caster): Fields {
  const { mp: _, ...kept } = pick(creatureFields(rules), fieldsOf(caster));
  return { ...kept, hp: caster.maxHp, ...(!followsSheet(rules, caster) && { mp: caster.maxMp }) };
}

interface Changes {
  readonly fields?: Fields;
  readonly knows?: readonly EffectId[];
  readonly visibility?: Visibility;
}

/** Writes a creature that is `like` that caster or creature, but for the changes. */
function write(
  play: RuleContext,
  id: string,
  like: Caster | undefined,
  { fields = {}, knows, visibility }: Changes,
): Refusal {
  const { rules, state } = play;
  const old = like ? creatureFieldsOf(rules.description, like) : {};
  const all = {
    ...old,
    ...withSums(creatureFields(rules.description), fields, { mp: like?.maxMp ?? 0, ...old }),
    foe: true,
  };
  const name = textIn(fields, "name") ?? like?.name ?? "";
  const had = like?.learned.map(({ effect, sheet }) => ({ effect, sheet })) ?? [];
  const learned = knows
    ? allById(state.effects, knows).map(({ id: effect }) => had.find((known) => known.effect === effect) ?? { effect })
    : had;
  const isHidden = (visibility ?? like?.visibility) === "hidden";
  const defined = {
    ...casterFrom(play, id, { type: "add", name, fields: all, visibility: isHidden ? "hidden" : "masked" }),
    learned,
  };
  const refusal =
    checkName([...(state.creatures ?? []), ...(state.encounters ?? [])], name, id) ?? checkCaster(play, defined);
  return refusal ?? void play.emit({ type: "CreatureDefined", defined });
}

function addCreature(play: RuleContext, { name, fields, from, ...changes }: StepOf<"creature">): Refusal {
  const like = byId(play.state.casters, from);
  if (from !== undefined && !like) return because("no-caster", {});
  return (
    checkRoomIn(play.state.creatures) ??
    write(play, play.fresh("creature"), like, { ...changes, fields: { ...fields, name } })
  );
}

const editCreature = (play: RuleContext, creature: Creature, changes: Changes): Refusal =>
  write(play, creature.id, creature, changes);

function removeCreature(play: RuleContext, { id, name }: Creature): Refusal {
  const { encounters = [], effects } = play.state;
  const isIt = (other: string | undefined): boolean => other === id;
  const encounter = encounters.find(({ members }) => members.some(({ creature }) => isIt(creature)));
  if (encounter) return because("in-encounter", { creature: name, user: encounter.name });
  const effect = effects.find(({ summon }) => isIt(summon));
  if (effect) return because("is-summoned", { creature: name, user: effect.name });
  return void play.emit({ type: "BestiaryRemoved", id });
}

function defineEncounter(play: RuleContext, { name, members: lineup }: StepOf<"encounter">): Refusal {
  const { creatures, encounters = [] } = play.state;
  const members = lineup.flatMap(({ creature, count = 1 }) => (byId(creatures, creature) ? { creature, count } : []));
  const old = named(encounters, name);
  // `bring` takes either, so one name must not mean both.
  if (named(creatures ?? [], name)) return because("name-taken", { name });
  const refusal = members.length === 0 ? because("no-creature", {}) : old ? undefined : checkRoomIn(encounters);
  return (
    refusal ??
    void play.emit({ type: "EncounterDefined", defined: { id: old?.id ?? play.fresh("encounter"), name, members } })
  );
}
