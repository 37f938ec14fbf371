// A third magic system, through the public interface alone: toss a coin, and on heads the Effect works.
// Tails jinx the caster, and with three jinxes they cannot cast until the GM adjusts that.
// Undo, amendment, pending rolls, odds, secrets and the page all come with it.
import {
  AMOUNTS,
  Change,
  Count,
  check,
  type Die,
  GM_DICE,
  invalid,
  manifest,
  notEnoughMana,
  type Ruleset,
  refusing,
  sheetOf,
  tagged,
  text,
  valid,
  variant,
} from "castlog/core";

const Tossed = variant("EffectCast", { caster: text(80), effect: text(80), outcome: text(80) }, { roll: Count });
const Jinxed = variant("Jinxed", { caster: text(80), change: Change });

const CASTER = sheetOf([
  { key: "jinxes", label: "Jinxes", kind: "number", initial: 0, running: true, badge: "Jinxed {}" },
]);

const reasons = { jinxed: { words: "{caster} is too jinxed to cast.", told: true } } as const;
const refusalFor = refusing(reasons);

const toss: Die = {
  roll: (draw) => [draw(2)],
  read: (typed) =>
    typed === "1" || typed === "2"
      ? valid({ faces: [Number(typed)] })
      : invalid("A coin shows 1 for tails, or 2 for heads."),
};

const outcomeOf = (face: number | undefined): string => (face === 1 ? "tails" : "heads");

export const coin: Ruleset = {
  description: {
    id: "coin",
    title: "Coin: heads, it works",
    caster: CASTER.fields,
    effect: [],
    learning: [],
    cast: [],
    settings: [GM_DICE],
    modifiers: [],
    actions: [],
    inputs: [
      {
        kind: "cast",
        flag: "roll",
        label: "toss",
        prompt: "a coin for {effect}",
        owner: "caster",
        entry: "total",
        per: "cast",
        outcomes: [
          { key: "heads", label: "Heads", tone: "good" },
          { key: "tails", label: "Tails", tone: "bad" },
        ],
      },
      ...AMOUNTS,
    ],
    examples: {
      add: "add Pip --hp 9 --mp 3",
      effect: "effect Zap --cost 1",
      cast: "cast Pip Zap --roll 2",
      roll: "roll Pip 2",
    },
  },
  events: tagged(Tossed, Jinxed),
  told: ["EffectCast", "Jinxed"],
  tell: ({ type, outcome }) => ({ text: type === "Jinxed" ? "one more jinx" : `${outcome}` }),
  reasons,
  dice: { cast: toss },
  chances: (kind) => (kind === "cast" ? [1, 2].map((face) => ({ outcome: outcomeOf(face), chance: 1 / 2 })) : []),
  cast(play, cast) {
    const { caster, effect, cost } = cast;
    if (CASTER.number(caster.sheet, "jinxes") >= 3) return refusalFor("jinxed", { caster: caster.name });
    if (cost > caster.mp) return notEnoughMana(cast);
    play.emit({ type: "ManaSpent", caster: caster.id, amount: cost });
    const tossed = check(play, {
      kind: "cast",
      caster: caster.id,
      die: toss,
      outcomes: ["heads", "tails"],
      judge: ({ faces }) => outcomeOf(faces[0]),
    });
    if (!tossed) return undefined;
    const { outcome, own } = tossed;
    play.emit({ type: "EffectCast", caster: caster.id, effect: effect.id, outcome, roll: own?.faces[0] });
    if (outcome === "heads") manifest(play, cast);
    else play.emit({ type: "Jinxed", caster: caster.id, change: CASTER.change({ add: { jinxes: 1 } }) });
    return undefined;
  },
  starter: [{ type: "effect", name: "Zap", fields: { cost: 1, damage: "3" } }],
  demo: [
    { type: "add", name: "Pip", fields: { hp: 9, mp: 3 } },
    { type: "learn", caster: "Pip", effects: ["Zap"] },
  ],
};
