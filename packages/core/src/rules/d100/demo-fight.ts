// The demo's party in the second round of an ambush. Every die is entered, so it is always the same fight.

import type { DemoStep } from "../../ruleset.ts";
import { starterEffect } from "../starter.ts";

const rolled = (roll: string, amount?: string): DemoStep["dice"] => [
  { die: "roll", value: roll },
  ...(amount ? [{ die: "amount", value: amount }] : []),
];
const next = { command: { type: "next" } } as const;

export const demoFight: readonly DemoStep[] = [
  {
    command: {
      type: "batch",
      steps: [
        { type: "adjust", caster: "Mira", fields: { skills: ["Dodge 35"] } },
        { type: "adjust", caster: "Tobin", fields: { skills: ["Staff 45 1d6", "Dodge 30"] } },
        { type: "adjust", caster: "Hale", fields: { skills: ["Sword 60 1d8+2", "Dodge 45"] } },
        { type: "adjust", caster: "Bog troll", fields: { skills: ["Club 50 2d6", "Dodge 15"] } },
        { type: "creature", name: "Ash hound", fields: { hp: 12, skills: ["Bite 45 1d6", "Dodge 40"] } },
        starterEffect("Whistle Up", 7, "A hound of embers comes to heel.", {
          concentration: true,
          summon: "Ash hound",
          lasts: "6r",
        }),
        { type: "learn", caster: "Mira", effects: ["Adder's Kiss", "Whistle Up"] },
        { type: "learn", caster: "Tobin", effects: ["Lucky Thread"] },
        { type: "learn", caster: "Hale", effects: ["Red Draught"], fields: { charges: 2 } },
        { type: "creature", name: "Fen goblin", fields: { hp: 9, skills: ["Spear 45 1d6", "Dodge 30"] } },
        { type: "encounter", name: "Reed ambush", members: [{ creature: "Fen goblin", count: 2 }] },
      ],
    },
  },
  {
    command: {
      type: "fight",
      encounter: "Reed ambush",
      inits: Object.entries({ Mira: 9, Tobin: 8, Hale: 6, "Fen goblin": 5, "Bog troll": 2 }).map(([of, value]) => ({
        of,
        value,
      })),
    },
  },
  { command: { type: "cast", caster: "Mira", effect: "Adder's Kiss", on: ["Bog troll"] }, dice: rolled("41") },
  next,
  { command: { type: "cast", caster: "Tobin", effect: "Lucky Thread", on: ["Mira"] }, dice: rolled("23") },
  next,
  { command: { type: "check", caster: "Hale", skill: "Sword", on: ["Fen goblin"] }, dice: rolled("65", "9") },
  next,
  { command: { type: "check", caster: "Fen goblin", skill: "Spear", on: ["Tobin"] }, dice: rolled("12", "5") },
  next,
  { command: { type: "check", caster: "Fen goblin 2", skill: "Spear", on: ["Hale"] }, dice: rolled("78") },
  next,
  { command: { type: "check", caster: "Bog troll", skill: "Club", on: ["Hale"] }, dice: rolled("33", "8") },
  next,
  {
    command: {
      type: "note",
      text: "Try a correction. Tobin meant his Lucky Thread for Hale, who then missed by 5. Open #14, make Hale its target, and see what follows.",
    },
  },
];
