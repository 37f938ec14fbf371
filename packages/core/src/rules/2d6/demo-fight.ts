// The demo's party in the second round of an ambush. Every die of its rolls is entered, so it is always the same fight.

import type { DemoStep } from "../../ruleset.ts";
import { starterEffect } from "../starter.ts";

const rolled = (roll: string, against: string, amount?: string): DemoStep["dice"] => [
  { die: "roll", value: roll },
  { die: "against", value: against },
  ...(amount ? [{ die: "amount", value: amount }] : []),
];
const next = { command: { type: "next" } } as const;
const fields = { difficulty: 5 };

export const demoFight: readonly DemoStep[] = [
  {
    command: {
      type: "batch",
      steps: [
        { type: "adjust", caster: "Vera", fields: { skills: ["MR 6"] } },
        { type: "adjust", caster: "Anselm", fields: { skills: ["Mace 6 1d6+2", "MR 7"] } },
        { type: "adjust", caster: "Grey wolf", fields: { skills: ["Bite 6 1d6", "MR 2"] } },
        { type: "creature", name: "Clay man", fields: { hp: 8, traits: ["mindless"], skills: ["Fists 4 1d6"] } },
        starterEffect("Knead a Friend", 8, "A figure of clay stands up to help.", {
          level: 2,
          school: "conjuration",
          summon: "Clay man",
          upkeep: 1,
        }),
        { type: "learn", caster: "Vera", effects: ["Creeping Rot", "Knead a Friend"] },
        { type: "learn", caster: "Anselm", effects: ["Pilgrim's Heart"] },
        { type: "learn", caster: "Anselm", effects: ["Yarrow Cordial"], fields: { charges: 2 } },
        { type: "creature", name: "Brigand", fields: { hp: 9, skills: ["Cudgel 5 1d6", "MR 3"] } },
        { type: "encounter", name: "Toll gate", members: [{ creature: "Brigand", count: 2 }] },
      ],
    },
  },
  {
    command: {
      type: "fight",
      encounter: "Toll gate",
      inits: Object.entries({ Anselm: 10, Vera: 9, Brigand: 7, "Grey wolf": 4 }).map(([of, value]) => ({ of, value })),
    },
  },
  {
    command: { type: "cast", caster: "Anselm", effect: "Pilgrim's Heart", on: ["Anselm"] },
    dice: rolled("3,4", "2,3"),
  },
  next,
  {
    command: { type: "cast", caster: "Vera", effect: "Frost Spear", on: ["Brigand"] },
    dice: rolled("3,3", "3,4", "10"),
  },
  next,
  {
    command: { type: "check", caster: "Brigand", skill: "Cudgel", on: ["Vera"], fields },
    dice: rolled("5,4", "2,4", "5"),
  },
  next,
  {
    command: { type: "check", caster: "Brigand 2", skill: "Cudgel", on: ["Anselm"], fields },
    dice: rolled("2,2", "5,3"),
  },
  next,
  {
    command: { type: "check", caster: "Grey wolf", skill: "Bite", on: ["Anselm"], fields },
    dice: rolled("4,4", "3,3", "4"),
  },
  next,
  {
    command: {
      type: "note",
      text: "Try a correction. Anselm meant his Pilgrim's Heart for Vera, who then failed by 1. Open #11, make Vera its target, and see what follows.",
    },
  },
];
