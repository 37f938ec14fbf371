import type { StepOf, TypedCommand } from "../../commands.ts";
import type { Fields } from "../../state.ts";
import { starterEffect } from "../starter.ts";

const spell = (
  name: string,
  school: string,
  level: number,
  cost: number,
  words: string,
  fields: Fields = {},
): StepOf<"effect"> => starterEffect(name, cost, words, { school, level, ...fields });

export const starter = [
  spell("Toad for an Hour", "conjuration", 2, 6, "The target becomes a toad.", { lasts: "1h", resist: "MR" }),
  spell("Ass's Ears", "conjuration", 3, 9, "The target grows long ears, for good.", { tags: ["curse"] }),
  spell("Unpick", "conjuration", 2, 4, "A passing enchantment comes apart.", { tags: ["disenchant"] }),
  spell("Spark Whip", "offensive", 1, 2, "A crack of fire at ten paces.", { damage: "1d6+1", tags: ["S"] }),
  spell("Frost Spear", "offensive", 2, 5, "A shaft of ice flies true.", { damage: "2d6+2", tags: ["S"] }),
  spell("Rolling Flame", "offensive", 4, 14, "Fire pours down a corridor.", {
    damage: "5d6",
    tags: ["S", "R"],
    resist: "MR",
    half: true,
  }),
  spell("Growing Hail", "offensive", 1, 2, "Each breath of mana adds a stone.", { damage: "1d6", perMp: "1d4" }),
  spell("Hound's Nose", "senses", 1, 1, "The caster can follow a day-old scent.", {
    kind: "mental",
    lasts: "30m",
    bonus: 5,
    bonusTo: ["Tracking"],
  }),
  spell("Keyhole", "senses", 2, 3, "The caster sees through one wall.", { lasts: "6r" }),
  spell("Cold Feet", "psychic", 1, 3, "The target loses its nerve.", {
    kind: "mental",
    lasts: "3r",
    bonus: -2,
    resist: "MR",
  }),
  spell("Old Friend", "psychic", 3, 8, "The target is sure that it knows the caster.", { lasts: "10m", resist: "MR" }),
  spell("False Footsteps", "illusion", 1, 1, "Boots seem to pass nearby.", { lasts: "1m" }),
  spell("Painted Wall", "illusion", 2, 2, "A wall seems to stand, while it is tended.", { upkeep: 1 }),
  spell("Paper Tiger", "illusion", 2, 4, "A beast that is not there mauls whoever believes it.", { damage: "2d6" }),
  spell("Kind Hands", "white", 1, 3, "Pain fades under a touch.", { kind: "prayer", heal: "1d6+2" }),
  spell("Dawn Mantle", "white", 2, 5, "Light takes the blows in its wearer's place.", {
    lasts: "10m",
    ward: "6",
    tags: ["protective"],
  }),
  spell("Pilgrim's Heart", "white", 1, 3, "The target's hand grows sure.", { kind: "prayer", bonus: 2, lasts: "6r" }),
  spell("Slow Mending", "white", 2, 4, "Wounds knit a little with each breath.", { healEach: "2", lasts: "5r" }),
  spell("Second Spring", "white", 4, 12, "Grave wounds close.", { kind: "prayer", heal: "4d6" }),
  spell("Grave Chill", "necromancy", 2, 4, "Warmth drains from the living into the caster.", {
    damage: "2d4+1",
    drain: true,
  }),
  spell("Creeping Rot", "necromancy", 2, 5, "A grey stain spreads under the skin.", {
    damageEach: "1d4",
    lasts: "3r",
    resist: "MR",
  }),
  spell("Bone Porter", "necromancy", 3, 10, "A skeleton rises to carry the baggage.", {
    lasts: "8h",
    tags: ["sacrifice"],
  }),
  spell("Long Stride", "high", 4, 16, "The caster steps to a place that they know.", { tags: ["teleport"] }),
  spell("Call the Gale", "high", 5, 24, "A storm gathers within the hour.", { lasts: "4h", tags: ["weather"] }),
  spell("Yesterday's Door", "high", 7, 50, "The caster visits the day before.", { tags: ["time-travel"] }),
  starterEffect("Yarrow Cordial", 0, "A potion that closes wounds.", { automatic: true, heal: "1d6+2" }),
  starterEffect("Moonwater", 0, "A potion that clears a tired mind.", { automatic: true, mana: "1d6+2" }),
];

export const demo: readonly TypedCommand[] = [
  { type: "add", name: "Vera", fields: { hp: 20, mp: 30, magic: 10 } },
  { type: "learn", caster: "Vera", effects: ["Spark Whip", "Frost Spear", "Paper Tiger", "Toad for an Hour"] },
  { type: "add", name: "Anselm", fields: { hp: 26, mp: 22, magic: 8, armor: "light", dice: "manual" } },
  { type: "learn", caster: "Anselm", effects: ["Kind Hands", "Dawn Mantle", "Unpick"] },
  { type: "add", name: "Grey wolf", fields: { hp: 14, foe: true, traits: ["animal"] } },
  { type: "add", name: "The Baron", fields: { hp: 24, mp: 40, magic: 13, traits: ["evil"] }, visibility: "hidden" },
  { type: "learn", caster: "The Baron", effects: ["Grave Chill", "Ass's Ears", "Bone Porter"] },
];
