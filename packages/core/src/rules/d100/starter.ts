import type { TypedCommand } from "../../commands.ts";
import { starterEffect } from "../starter.ts";

const concentration = true;

export const starter = [
  starterEffect("Candlewick", 0, "Lights or snuffs one small flame in sight.", {}),
  starterEffect("Wisp Lantern", 1, "A fist of pale light trails the caster.", { lasts: "1h" }),
  starterEffect("Nettle Dart", 2, "A green thorn flies from a fingertip.", { damage: "1d6" }),
  starterEffect("Stitch", 2, "A shallow cut draws itself shut.", { heal: "1d6" }),
  starterEffect("Far Whisper", 2, "Ten words reach one ear within a mile.", {}),
  starterEffect("Wool Ears", 3, "No sound enters or leaves one room.", { concentration }),
  starterEffect("Thistledown", 3, "The target falls as slowly as a seed.", { lasts: "6r" }),
  starterEffect("Heron Step", 4, "The target walks on water.", { concentration, lasts: "10m" }),
  starterEffect("Glass Shell", 4, "A clear dome takes the blows until it cracks.", { concentration, ward: "2d6+3" }),
  starterEffect("Cinder Lance", 5, "A line of sparks burns one foe.", { damage: "2d6+3" }),
  starterEffect("Lucky Thread", 3, "A red thread at the wrist steadies every deed.", { bonus: 10, lasts: "6r" }),
  starterEffect("Leaden Arm", 3, "The target's weapon drags like an anchor.", {
    bonus: -20,
    bonusTo: ["Sword", "Spear", "Bow"],
    resist: "Mind",
    lasts: "3r",
  }),
  starterEffect("Adder's Kiss", 4, "Two small punctures, and a spreading burn.", { damageEach: "1d4", lasts: "3r" }),
  starterEffect("Moss Poultice", 5, "Green moss creeps over each wound.", { healEach: "2", lasts: "5r" }),
  starterEffect("Poppy Breath", 6, "The target falls asleep where it stands.", {
    resist: "Mind",
    lasts: "1d4 minutes",
  }),
  starterEffect("Leech Touch", 6, "The target's warmth flows into the caster.", { damage: "1d8", drain: true }),
  starterEffect("Swelling Spark", 1, "The more it is fed, the hotter it burns.", { damage: "1d4", perMp: "1d4" }),
  starterEffect("Hungry Veil", 2, "A mist turns spells aside, and feeds on its maker.", {
    concentration,
    bonus: 20,
    bonusTo: ["resist"],
    upkeep: 1,
  }),
  starterEffect("Red Draught", 0, "A potion that closes wounds.", { automatic: true, heal: "2d4+2" }),
  starterEffect("Blue Draught", 0, "A potion that clears a tired mind.", { automatic: true, mana: "1d6+2" }),
  starterEffect("Owl Sight", 5, "The target sees by starlight as by day.", { lasts: "8h" }),
  starterEffect("Knit Bone", 6, "Deep wounds close with a dull ache.", { heal: "2d8+2" }),
  starterEffect("Bramble Snare", 7, "Roots hold everyone in a small clearing.", { concentration, lasts: "1m" }),
  starterEffect("Borrowed Face", 8, "The caster looks like someone they have touched.", { concentration, lasts: "1h" }),
  starterEffect("Hailburst", 10, "Ice pelts all within five paces of a point.", {
    damage: "4d6",
    resist: "Dodge",
    half: true,
  }),
  starterEffect("Doorless Door", 14, "The caster steps through a wall.", {}),
  starterEffect("Hearth Circle", 18, "Warmth mends everyone who joins hands.", { heal: "3d8" }),
  starterEffect("Kite Wings", 22, "The target flies at a gallop.", { concentration, lasts: "30m" }),
  starterEffect("Thunderhead", 35, "Lightning walks across a field.", { damage: "8d8", resist: "Dodge", half: true }),
  starterEffect("Mountain's Shrug", 60, "The ground heaves and walls come down.", { damage: "12d10" }),
];

export const demo: readonly TypedCommand[] = [
  { type: "add", name: "Mira", fields: { hp: 20, mp: 12, magic: 60, mind: 12 } },
  { type: "learn", caster: "Mira", effects: ["Cinder Lance", "Wool Ears", "Glass Shell", "Wisp Lantern"] },
  { type: "add", name: "Tobin", fields: { hp: 26, mp: 16, magic: 50, mind: 14, dice: "manual" } },
  { type: "learn", caster: "Tobin", effects: ["Stitch", "Knit Bone", "Bramble Snare", "Nettle Dart"] },
  { type: "add", name: "Hale", fields: { hp: 34 } },
  { type: "add", name: "Bog troll", fields: { hp: 45, foe: true } },
  { type: "add", name: "Marsh lich", fields: { hp: 40, magic: 75, mind: 16 }, visibility: "hidden" },
  { type: "learn", caster: "Marsh lich", effects: ["Hailburst", "Borrowed Face"] },
];
