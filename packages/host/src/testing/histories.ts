// Generated play, with revisions, for the properties.
import * as fc from "fast-check";

const pick = <A>(...items: A[]) => fc.constantFrom(...items);
const maybe = (words: fc.Arbitrary<string>) => fc.oneof(fc.constant(""), words);
const words = (...parts: (string | fc.Arbitrary<string | number>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(" "));

const who = pick("Ann", "Ann", "Bo", "Bo", "Orc");
const effect = pick("Zap", "Hold", "Hold", "Mend");
const d100 = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 50 }), pick(1, 100));
const faces = pick("1,1,4", "1,2", "1,6", "2,2", "3,4", "5,6", "6,6");
const amount = fc.integer({ min: 0, max: 14 });

const lasting = pick("Bless", "Shell", "Venom", "Wall", "Hold");

/** Effects with every kind of part. `sheet` is what the ruleset needs besides, and `step` a bonus that tells. */
const withParts = (sheet: string, step: number, skill: number) => [
  `effect Bless --cost 1 ${sheet} --bonus ${step} --lasts 3r`,
  `effect Shell --cost 1 ${sheet} --ward 1d6 --heal-each 1`,
  `effect Venom --cost 1 ${sheet} --damage-each 1d4 --bonus=-${step} --bonus-to Sword --lasts 1d4r --resist Dodge`,
  `effect Blast --cost 2 ${sheet} --damage 1d6 --per-mp 1d4 --resist Dodge --half --drain`,
  `effect Wall --cost 1 ${sheet} --upkeep 2 --lasts 1m`,
  "effect Tonic --cost 0 --automatic --mana 1d6",
  "creature Imp --hp 3 --mp 3 --knows Venom",
  "encounter Nest Imp=2",
  `effect Call --cost 1 ${sheet} --summon Imp --lasts 2r`,
  ...["Ann", "Bo", "Orc"].flatMap((name) => [
    `learn ${name} Bless Shell Venom Blast Wall Call`,
    `learn ${name} Tonic --charges 1 --recharge`,
    `adjust ${name} --skill Sword=${skill}/1d6,Dodge=${skill}`,
  ]),
];

/** What shows in a ruling's events that a mechanic came into play. */
const MECHANICS = {
  bonus: (event) => event.modifiers?.some(({ key }) => key === "condition"),
  ward: ({ absorbed }) => absorbed > 0,
  "damage each round": ({ type, condition }) => type === "DamageTaken" && condition,
  "healing each round": ({ type, condition }) => type === "Healed" && condition,
  upkeep: ({ type, condition }) => type === "ManaSpent" && condition,
  unpaid: ({ cause }) => cause === "unpaid",
  replaced: ({ type, cause }) => type !== "ConcentrationBroken" && cause === "replaced",
  "one bearer freed": ({ type }) => type === "BearerFreed",
  "the GM's condition": ({ type, caster }) => type === "EffectBegan" && !caster,
  attack: ({ type, targets }) => type === "CheckDeclared" && targets,
  resistance: ({ resists }) => resists,
  "awaited resistance": ({ type, kind }) => type === "RollAwaited" && kind === "resist",
  extra: ({ extra }) => extra,
  drain: (event, events) => event.type === "Healed" && !event.condition && events.some(({ resists }) => resists),
  mana: ({ type }) => type === "ManaGained",
  charge: ({ type }) => type === "ChargeSpent",
  recharge: ({ type }) => type === "Recharged",
  summons: ({ summoned, casters }) => summoned ?? casters?.some(({ summoner }) => summoner),
  "a fight": ({ type }) => type === "FightStarted",
  "a new round": (event, [first]) => event.type === "TimePassed" && first.type === "TurnEnded",
  "a tick in a turn": (event, [first]) => event.condition && first.type === "TurnEnded",
  "a fight's end": ({ type }) => type === "FightEnded",
  "a benefit's numbers": ({ type, more, lasts }) => type === "Described" && (more ?? lasts),
};

/** Notes the mechanics in these rulings, so that a property can tell which it has never met. */
export function mechanicsMet() {
  const missing = new Set(Object.keys(MECHANICS));
  return {
    missing: () => [...missing],
    see(rulings) {
      for (const { events } of rulings)
        for (const name of missing) if (events.some((event) => MECHANICS[name](event, events))) missing.delete(name);
    },
  };
}

export const SYSTEMS = {
  d100: {
    setup: [
      "add Ann --hp 30 --mp 12 --magic 70 --mind 11",
      "add Bo --hp 24 --mp 9 --magic 60 --mind 13 --dice manual",
      "add Orc --hp 25 --mp 9 --magic 50 --mind 9 --foe",
      "effect Zap --cost 5 --damage 2d6",
      "effect Hold --cost 3 --concentration --lasts 1m",
      "effect Mend --cost 4 --heal 1d8",
      ...["Ann", "Bo", "Orc"].map((name) => `learn ${name} Zap Hold Mend`),
      ...withParts("", 20, 50),
    ],
    roll: d100,
    check: "",
    best: "--outcome critical",
    miss: "95",
    mod: pick("hard", "easy", "-5"),
    outcome: pick("success", "failure", "backlash", "critical"),
    extra: fc.oneof(fc.constant("--heroic"), words("--check", d100)),
    own: fc.oneof(words("drop", who), words("distract", who), words("set wide-criticals", pick("on", "off"))),
  },
  "2d6": {
    setup: [
      "add Ann --hp 30 --mp 12 --magic 9",
      "add Bo --hp 24 --mp 9 --magic 8 --dice manual",
      "add Orc --hp 25 --mp 9 --magic 7 --foe",
      "effect Zap --cost 5 --level 1 --school offensive --damage 2d6",
      "effect Hold --cost 3 --level 1 --school conjuration --lasts 1m",
      "effect Mend --cost 4 --level 1 --school white --heal 1d8",
      ...["Ann", "Bo", "Orc"].map((name) => `learn ${name} Zap Hold Mend`),
      ...withParts("--level 1 --school offensive", 3, 5),
    ],
    roll: faces,
    check: "--difficulty 5",
    best: "--outcome total-success",
    miss: "2,2 --against 6,6",
    mod: pick("riding", "no-sign", "6"),
    outcome: pick("success", "failure", "fatal", "total-success"),
    extra: fc.oneof(words("--against", faces), fc.constant("--fatal 3")),
    own: fc.oneof(
      words("describe", who, "Thunder --mp 2"),
      words("set dice", pick("plain", "ones")),
      words("dismiss", who, "Hold"),
    ),
  },
};

export type System = keyof typeof SYSTEMS;

/** `@7` in a line stands for one of the rulings so far, and `^0` for the latest. */
export function moves(system: System) {
  const { roll, check, best, miss, mod, outcome, extra, own } = SYSTEMS[system];
  const earlier = fc.nat(200).map((n) => `@${n}`);
  const acting = fc.oneof(
    {
      weight: 4,
      arbitrary: words("cast", who, lasting, "--on", who, maybe(words("--on", who)), maybe(pick("--outcome success"))),
    },
    words(
      "cast",
      who,
      "Blast --on",
      who,
      "--on",
      who,
      maybe(words("--extra", fc.nat(2))),
      maybe(words("--roll", roll)),
    ),
    words("check", who, "Sword", check, maybe(words("--on", who)), maybe(words("--roll", roll))),
    words("use", who, "Tonic"),
    words("condition", who, pick("Prone --bonus=-2", "Afire --damage-each 1d4 --lasts 2r", "Shielded --ward 5")),
    fc.oneof(
      words("end", who, pick("Bless", "Shell", "Venom", "Wall", "Prone")),
      words("dismiss", who, lasting, maybe(words("--on", who))),
    ),
    words("pass", pick("1r", "2r", "15s")),
  );
  const fighting = fc.oneof(
    { weight: 6, arbitrary: pick("next") },
    { weight: 2, arbitrary: words("fight", maybe(pick("Nest")), maybe(pick("--init Bo=7"))) },
    pick(
      "bring Imp",
      "fight --end",
      "clear",
      "damage foes 3",
      "heal party 2 --kind magic",
      "set round 5s",
      "set round 10s",
    ),
    fc.oneof(words("init", who, fc.nat(12)), words("cast", who, "Call --outcome success")),
  );
  const ruling = fc.oneof(
    { weight: 6, arbitrary: fighting },
    { weight: 8, arbitrary: acting },
    {
      weight: 7,
      arbitrary: words(
        "cast",
        who,
        effect,
        maybe(words("--on", who)),
        maybe(words("--roll", roll)),
        maybe(words("--mod", mod)),
        maybe(extra),
      ),
    },
    { weight: 3, arbitrary: words("damage", who, amount, maybe(words(who, amount))) },
    { weight: 2, arbitrary: words("rest --hours", pick(8, 8, 2)) },
    words("heal", who, amount, "--kind", pick("magic", "medicine")),
    fc.oneof(
      words("pass", pick("30s", "5m", "2d6 rounds")),
      fc.oneof(
        words("damage", who, "2d6"),
        words(who, "+1d8"),
        words("adjust", who, "--hp", pick("+4", "-4")),
        pick("dice 1d20"),
      ),
      words("edit-effect Hold --lasts", pick("1d6r", "rest", "permanent")),
      words("mark", who, pick("fine", "fine", "unconscious")),
      words("adjust", who, "--mp", fc.nat(9)),
    ),
    own,
  );
  const amendment = fc.oneof(
    words("--mod", mod),
    words("--amount", amount),
    words("--roll", roll),
    words("--outcome", outcome),
    words("--on", who),
    words("--caster", who),
    pick("--lasts 2r", "--resist-mod 3", "--extra 1", "--ward 9", "--bonus 4", "--more 2"),
  );
  const revision = fc.oneof(
    { weight: 3, arbitrary: words("undo", earlier) },
    { weight: 2, arbitrary: words("redo", earlier) },
    { weight: 4, arbitrary: words("amend", earlier, amendment) },
    { weight: 2, arbitrary: words(ruling, "--before", earlier) },
    { weight: 2, arbitrary: words("roll Bo", fc.oneof(roll, pick("auto", "5"))) },
    pick("undo", "redo"),
  );
  // Chance alone seldom makes a cast hang on an earlier ruling, so some runs of play are built to.
  const motif = pick(
    ["adjust Ann --mp 2", "rest --hours 8", "cast Ann Zap --on Orc", "undo ^1", "redo ^1"],
    ["rest --hours 8", `cast Ann Hold --roll ${miss}`, "damage Ann 3", "amend ^1 --outcome success"],
    ["rest --hours 8", `cast Bo Zap --on Ann --roll ${miss}`, "amend ^0 --outcome success"],
    ["rest --hours 8", `cast Ann Venom --on Orc --on Bo ${best}`, "describe Ann Slow --lasts 4r", "pass 2r", "undo ^1"],
    [
      "damage Ann 4",
      "cast Ann Wall --outcome success",
      "cast Ann Shell --outcome success",
      "pass 1m",
      "amend ^2 --lasts 2r",
    ],
    [
      ...Array(2).fill("cast Ann Bless --on Ann --on Bo --outcome success"),
      "end Bo Bless",
      `check Ann Sword ${check}`,
      "undo ^2",
    ],
    [
      "fight Nest",
      "condition Ann Afire --damage-each 1 --lasts 2r",
      "damage Imp 3",
      ...Array(5).fill("next"),
      "amend ^5 --amount 1",
      "undo ^6",
    ],
    [
      "fight",
      "cast Ann Call --outcome success",
      "next",
      "pass 2r",
      "next",
      "fight --end",
      "undo ^4",
      "undo ^5",
      "redo ^5",
    ],
    ["use Ann Tonic", "rest --hours 8", "use Ann Tonic", "undo ^1", "redo ^1"],
    ["mark Ann fine", "adjust Ann --hp 30", `cast Ann Zap --on Orc --free ${best}`, "describe Ann Fierce --more 2"],
  );
  const move = fc.oneof(
    { weight: 9, arbitrary: ruling },
    { weight: 6, arbitrary: revision },
    { weight: 2, arbitrary: motif },
  );
  return {
    ruling,
    earlier,
    amendment,
    history: fc.array(move, { minLength: 15, maxLength: 40, size: "max" }).map((all) => all.flat()),
  };
}

/** Plays the lines, passing over those that are refused, and gives the numbers of the rulings made. */
export async function playAll(table, lines: string[], made: number[] = [], each = async (_line, _result) => {}) {
  for (const line of lines) {
    const result = await table.attempt(`${numbered(line, made)} --yes`)();
    if (result.left?.code === "internal") throw new Error(`${line}: ${result.left.message}`);
    if (result.right?.ruling) made.push(result.right.ruling);
    await each(line, result);
  }
  return made;
}

export const numbered = (line: string, made: number[]) =>
  line.replace(/([@^])(\d+)/, (_, from, n) => String(made.at(from === "@" ? n % made.length : -1 - n) ?? 0));

/** Rulings that change nothing, to bring the play that follows up to a chapter's end. */
export const filler = (count: number) => Array.from({ length: count }, () => "damage Ann 0");
