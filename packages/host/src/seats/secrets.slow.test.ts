import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mechanicsMet, moves, numbered, SYSTEMS } from "../testing/histories.ts";
import { newTable } from "../testing/table.ts";

describe.each(Object.keys(SYSTEMS))("under %s", { timeout: 120_000 }, (system) => {
  const { setup, check } = SYSTEMS[system];
  const ghostly = [
    `${setup[0].replace("Ann", "Annwn")} --hidden`,
    setup[3].replace("Zap", "Zapruin"),
    setup[4].replace("Hold", "Holdfast"),
    "effect Vigil --cost 0 --automatic --upkeep 1 --lasts 1m",
    "learn Annwn Zapruin Holdfast Mend Shell Venom Vigil Blast Call",
    "adjust Annwn --max-mp 900 --mp 900 --skill Dodge=9,Sword=9",
  ];
  const secret = fc.constantFrom(
    "cast Annwn Zapruin",
    "cast Annwn Holdfast --on Bo",
    "damage Annwn 6",
    "creature Wraith --hp 4 --hidden",
    "bring Wraith",
    "encounter Haunt Wraith=2 Imp",
    "add Imp --hp 4 --hidden",
    "cast Annwn Call --outcome success",
    "cast Annwn Shell --outcome success",
    "cast Annwn Vigil --on Ann",
    "cast Annwn Venom --on Annwn --outcome success",
    "cast Annwn Blast --on Annwn",
    "condition Annwn Afire --damage-each 1 --heal-each 1 --lasts 7r",
    "condition Ann Marked --lasts 4r --secret",
    "condition Bo Doomed --bonus=-30 --bonus-to Cooking --secret",
    "condition Orc Watched --lasts 2r",
    `check Annwn Sword ${check}`,
    `check Ann Dodge ${check} --secret`,
    "heal Annwn 9 --kind magic",
    "rest Annwn --hours 9",
    "note hush",
    "copy Annwn",
    "adjust Ann --notes traitor",
    "adjust Orc --mind 9",
    "undo @0",
    "undo @3",
    "redo @0",
    "amend @1 --amount 2",
  );
  const asked = fc.constantFrom(
    "cast Ann Zap --on Orc",
    "cast Bo Hold",
    "cast Ann Blast --on Orc --on Bo --extra 1",
    "cast Ann Blast --on Orc --resist-roll Orc=auto",
    `check Ann Sword --on Orc ${check}`,
    "dismiss Ann Wall",
    "next",
    "cast Ann Zap --on all",
    "cast Ann Zap --on Wraith",
    "roll Bo auto",
    "cast Ann Mend --on Annwn",
    "cast Annwn Zap",
    "cast Ann Zapruin",
    "cast An Za",
    "undo",
    "undo 9",
    "undo 40",
    "rest --hours 8",
  );

  test("two histories that differ only in secrets give a player the same frames and replies", async () => {
    const asides = fc.array(fc.record({ secret, asked, alongside: fc.boolean() }), { minLength: 45, maxLength: 45 });
    const met = mechanicsMet();
    const property = fc.property(moves(system).history, asides, async (lines, overrides) => {
      const run = async (secrets: boolean) => {
        const gm = await newTable(system, setup);
        const player = await gm.invite("Ann", "Bo");
        const frames = await player.frames();
        const replies = [];
        const [open, hidden] = [[], []];
        const play = async (seat, line, made, seed) => {
          gm.world.reseed(seed);
          const result = await seat.attempt(`${numbered(line, made)} --yes`)();
          if (seat === gm && result.right?.ruling) made.push(result.right.ruling);
          return result;
        };
        if (secrets) for (const line of ghostly) await play(gm, line, [], line);
        for (const [i, line] of lines.entries()) {
          const { secret: hush, asked: wish, alongside } = overrides[i % overrides.length];
          if (secrets && (hidden.length || !hush.includes("@"))) await play(gm, hush, hidden, `secret ${i}`);
          // The GM's bare undo would take a secret back, in the one history that has them.
          // Nor may a blow that is meant for an Imp in view find the hidden one.
          const isAimless =
            line.startsWith("damage Imp") && !(await player.view()).state.masked.some(({ name }) => name === "Imp");
          if (line !== "undo" && line !== "redo" && !isAimless)
            await play(
              gm,
              secrets &&
                alongside &&
                /^damage \w+ \d+ \w+ \d+$/.test(line) &&
                !lines.some((other) => /amend.*--on/.test(other))
                ? `${line} Annwn 1`
                : line,
              open,
              `open ${i}`,
            );
          if (i % 3 === 0) replies.push(await play(player, wish, [], `player ${i}`));
        }
        const { table } = player;
        const queries = [
          table.why({ caster: "Ann", pool: "hp" }),
          table.view({ at: 8 }),
          table.log({ limit: 4, search: "casts" }),
          table.odds({ command: { type: "cast", caster: "Ann", effect: "Zap" } }),
        ];
        for (const query of queries) replies.push(await query());
        met.see(await player.story());
        return JSON.parse(
          JSON.stringify({
            frames: [...frames],
            replies,
            story: await player.story(),
            rulings: (await gm.view()).cursor,
          }),
        );
      };
      const [without, within] = [await run(false), await run(true)];
      expect(within.rulings).toBeGreaterThan(without.rulings + 4);
      expect({ ...within, rulings: 0 }).toEqual({ ...without, rulings: 0 });
    });
    await fc.assert(property, { seed: 20270102, numRuns: 60, endOnFailure: true });
    expect(met.missing()).toEqual([]);
  });
});
