import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIRA, until } from "@castlog/host/testing";
import { afterAll, describe, expect, test } from "vitest";
import { BIN, castlog, cleanUp, ROOT } from "./support/program.mjs";

afterAll(cleanUp);

async function friday(...lines) {
  const cli = castlog();
  await cli.play("new Friday --rules d100", ...MIRA, ...lines);
  return cli;
}

const heard = (started) => {
  const lines = [];
  started.lines.on("line", (line) => lines.push(line));
  return lines;
};

test("--json gives the fixed fields, and global options work on either side of the command", async () => {
  const cli = await friday("add Tom --hp 9 --magic 50 --mind 9 --dice manual", "learn Tom Ward", "cast Tom Ward");
  const cast = JSON.parse(await cli.say("--json --id tap cast Mira Silence --roll 37"));
  expect(cast).toMatchObject({
    ruling: 9,
    events: expect.arrayContaining([
      expect.objectContaining({ type: "EffectCast", outcome: "success", roll: 37, target: 60 }),
    ]),
  });
  expect(await cli.json("cast Mira Silence --roll 37 --id tap")).toEqual(cast);
  expect(await cli.json("state")).toMatchObject({
    casters: [
      {
        name: "Mira",
        hp: 20,
        maxHp: 20,
        mp: 7,
        maxMp: 10,
        incapacitated: false,
        concentration: "Silence",
        heroicPenalty: 0,
        heroicWounds: 0,
      },
      { concentration: null },
    ],
    pending: [{ ruling: 8, caster: "Tom", kind: "cast" }],
  });
  expect((await cli.json("undo")).changes).toEqual([{ ruling: 9, status: "struck", events: [] }]);
  expect((await cli.json("log --all")).rulings.at(-1)).toMatchObject({ ruling: 9, status: "struck" });
  expect((await cli.json("log --last 2")).rulings.map(({ ruling }) => ruling)).toEqual([7, 8]);
  expect((await cli.json("state --at 1")).casters).toHaveLength(1);
  expect(await cli.json("log --search nothing")).toEqual({ rulings: [] });
});

test("a mistake gets one line and its exit status, never a stack trace", async () => {
  const cli = await friday();
  writeFileSync(join(cli.data, "file"), "");
  const mistakes = {
    "drop Mira": [1, "Mira is not concentrating."],
    "cast Mria Bolt": [1, "Did you mean Mira?"],
    "state --table Sunday": [1, 'There is no table called "Sunday"'],
    "undo 99": [1, "There is no ruling #99"],
    "cast Mira Bolt --roll 101": [2, "A d100 shows 1 to 100"],
    "effect Gust": [2, "Add --cost"],
    stat: [2, "Did you mean state?"],
    "new X --rules d20": [2, "is not a rule system"],
    "replay nothing.jsonl": [2, "There is no file"],
    "export --out castlog.db --yes": [2, "own store"],
    "export --out file": [1, "--yes"],
    "state --data file": [3, "its folder is a file"],
    "export --out missing/x.md": [3, "Cannot write"],
  };
  for (const [line, [status, message]] of Object.entries(mistakes)) {
    expect(await cli.run(line), line).toEqual({ status, out: "", err: expect.stringMatching(/^[^\n]+\n$/) });
    expect(JSON.parse((await cli.run(`${line} --json`)).out).error).toMatchObject({
      code: expect.any(String),
      message: expect.stringContaining(message),
    });
  }
});

test("every command's help has an example", async () => {
  const cli = castlog();
  const names = [...(await cli.say("--help")).matchAll(/^ {2}([a-z-]+) {2}/gm)]
    .map(([, name]) => name)
    .filter((name) => !name.startsWith("-"));
  expect(names.length).toBeGreaterThan(50);
  for (const name of names) expect(await cli.say(`${name} --help`)).toContain(`Example\n  castlog ${name}`);
  expect(existsSync(join(cli.data, "castlog.db"))).toBe(false);
});

test("the party table is aligned for wide characters, and has colour only when asked", async () => {
  const cli = await friday("add 魔法使い --hp 120", "damage 魔 70", "adjust Mira --hp 15 --mp 1 --heroic-wounds 3");
  expect(await cli.say("state")).toBe(
    [
      "Friday (d100)",
      "          HP                  MP",
      "Mira      ████████××   15/20  █░░░░░░░░░  1/10  Heroic wounds 3",
      "魔法使い  █████░░░░░  50/120",
      "",
    ].join("\n"),
  );
  expect(await castlog({ FORCE_COLOR: "1" }, cli.data).say("state")).toContain("\u001b[");
  expect(await castlog({ FORCE_COLOR: "1", NO_COLOR: "1" }, cli.data).say("state")).not.toContain("\u001b[");
});

test("the default table is the last one used", async () => {
  const cli = await friday("new Sunday --rules 2d6");
  expect([
    (await cli.json("state")).table,
    (await cli.json("state --table fri")).table,
    (await cli.json("state")).table,
  ]).toEqual(["Sunday", "Friday", "Friday"]);
});

test("through a link every command works as that seat; links survive a restart; watch and the example bot follow", async () => {
  const cli = await friday("adjust Mira --dice manual", "add Lich --hp 9 --hidden");
  let server = await cli.serve();
  const gm = castlog({ CASTLOG_LINK: server.link });
  const { link } = await gm.json("invite Mira");
  const player = castlog({ CASTLOG_LINK: link });
  const watched = heard(player.start("watch --json"));
  const bot = heard(player.start([link], [process.execPath, join(ROOT, "examples/bot.mjs")]));
  await until(() => watched.length > 1 && bot.length > 0);

  expect(await server.kill("SIGTERM")).toEqual([0, null]);
  expect(await player.run("state")).toMatchObject({
    status: 3,
    err: expect.stringContaining("Cannot reach the castlog server"),
  });
  await cli.say("damage Lich 2 Mira 3");
  server = await cli.serve(server.port);
  expect(await player.say("cast Mira Bolt")).toMatch(/^#5 Mira casts Bolt\. MP 10 → 5\. Waiting for Mira/);
  await until(() => bot.some((line) => /^Answer: #5 Mira casts Bolt: \d\d against 60/.test(line)));
  await until(() => watched.some((line) => line.includes('"revision"')));
  expect(watched.map((line) => JSON.parse(line)).flatMap(({ entry }) => entry?.ruling ?? [])).toEqual([4, 5]);

  for (const line of [
    "state",
    "log --all",
    "why Mira hp",
    "odds Mira Ward",
    "effects",
    "export",
    "export --format csv",
    "export --format md --secrets",
    "export --format html",
    "export casters",
    "verify",
  ])
    expect(await player.say(line), line).not.toMatch(/Lich|"seed"/);
  expect((await player.run("pass 1r")).status).toBe(1);
  expect(await gm.say("verify")).toContain("match their seeds");
  await gm.play("export --out all.jsonl", "import all.jsonl --name Copy");
  expect((await gm.json("state")).casters).toEqual((await cli.json("state")).casters);
  expect(readFileSync(join(cli.data, "castlog.db-wal"), "latin1")).not.toContain(link.split("#")[1]);
  await server.kill();
  await cli.serve(server.port, "--new-key");
  expect([(await gm.run("state")).status, (await player.run("state")).status]).toEqual([1, 0]);
});

describe("on a terminal", () => {
  /** Python's pty module is the one way to a terminal that every machine able to build the SQLite module has. */
  function terminal(cli, line) {
    const started = cli.start(
      [BIN, ...line.split(" ")],
      [
        "python3",
        "-c",
        "import pty, sys; pty.spawn(['sh', '-c', 'stty rows 30 cols 100; exec \"$@\"', 'sh', *sys.argv[1:]])",
        process.execPath,
      ],
    );
    let screen = "";
    started.child.stdout.on("data", (data) => {
      screen += data;
    });
    const shows = async (text) => {
      await until(() => screen.includes(text)).catch(() => expect(screen).toContain(text));
      screen = screen.slice(screen.indexOf(text) + text.length);
    };
    return { ...started, shows, type: (keys) => started.child.stdin.write(keys) };
  }

  test("a revision shows its preview and asks", async () => {
    const cli = await friday("cast Mira Silence --roll 37", "damage Mira 15 --check 55", "damage Mira 2 --check 59");
    expect(await cli.run("amend 7 --amount 7")).toMatchObject({
      status: 1,
      out: expect.stringContaining("Silence continues"),
      err: expect.stringContaining("--yes"),
    });
    for (const [answer, hp] of [
      ["n", 3],
      ["y", 11],
    ]) {
      const amending = terminal(cli, "amend 7 --amount 7");
      await amending.shows("Commit this?");
      amending.type(`${answer}\r`);
      await amending.exited;
      expect((await cli.json("state")).casters[0].hp).toBe(hp);
    }
  });

  test("play completes names, recalls history, asks for consent, and shows others' rulings", async () => {
    const cli = await friday();
    const play = terminal(cli, "play");
    await play.shows("10/10");
    play.type("cast mi\t");
    await play.shows("Mira ");
    play.type("bolt --roll 20\r");
    await play.shows("MP 10 → 5");
    await cli.say("adjust Mira --mp 2");
    await play.shows("MP 5 → 2");
    play.type("\u001b[A\r");
    await play.shows("Pay 2 MP + 3 HP");
    play.type("y\r");
    await play.shows("17/20");
    play.type("quit\r");
    await once(play.child, "exit");
  });
});

test("an export replays with no store, a damaged one imports nothing, and a spreadsheet is one ruling", async () => {
  const cli = await friday(
    "session One",
    "cast Mira Bolt --roll 20",
    "session Two",
    "damage Mira 4",
    "export --out all.jsonl",
    "export --session one --out one.jsonl",
  );
  const elsewhere = castlog();
  const replay = async (words) => (await elsewhere.json(`replay ${join(cli.data, words)}`)).casters[0];
  expect([await replay("all.jsonl"), await replay("all.jsonl --at 6"), await replay("one.jsonl")]).toMatchObject([
    { hp: 16, mp: 5 },
    { hp: 20, mp: 10 },
    { hp: 20, mp: 5 },
  ]);
  expect(await elsewhere.say(`replay ${join(cli.data, "one.jsonl")} --play --speed 1000`)).toMatch(
    /^#7 Mira casts Bolt/,
  );
  writeFileSync(
    join(elsewhere.data, "bad.jsonl"),
    readFileSync(join(cli.data, "all.jsonl"), "utf8").replace('"amount":4', '"amount":1'),
  );
  for (const command of ["import", "verify", "replay"])
    expect(await elsewhere.run(`${command} bad.jsonl`)).toMatchObject({
      status: 3,
      err: expect.stringContaining("Line 11"),
    });
  expect(existsSync(join(elsewhere.data, "castlog.db"))).toBe(false);
  expect(await cli.run("import all.jsonl")).toMatchObject({
    status: 1,
    err: expect.stringContaining("never overwrites"),
  });

  writeFileSync(join(cli.data, "book.csv"), "Name,Cost\nBolt,4\nGust,1\n");
  expect(await cli.say("import book.csv")).toContain("Update Bolt: Cost 5 → 4\nNew Effect Gust: 1 MP\n#10 Imported.");
  await cli.say("undo");
  expect((await cli.json("effects")).effects).toMatchObject([{ cost: 5 }, {}, {}]);
});

test("the GM's export replays as the players saw it, when that is asked for", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", "export --out all.jsonl");
  expect(await cli.say("replay all.jsonl")).toContain("Marsh lich");
  expect(await cli.say("replay all.jsonl --as players")).toMatch(/^(?!.*lich).*Bog troll/s);
  expect((await cli.run("replay all.jsonl --as Alice")).status).toBe(2);
});

test("output that cannot be written fails the command", async () => {
  const cli = await friday();
  const readOnly = openSync(BIN, "r");
  const { status, stderr } = spawnSync(process.execPath, [BIN, "export"], {
    ...cli.options,
    stdio: ["ignore", readOnly, "pipe"],
  });
  closeSync(readOnly);
  expect([status, String(stderr)]).toEqual([3, expect.stringContaining("Cannot write the output")]);
});

test("odds refuses what it would not weigh, restore names a bad file, and help takes any case", async () => {
  const cli = await friday();
  for (const line of ["odds Mira --damage 5 --mod -20", "odds Mira Bolt --damage 5"])
    expect((await cli.run(line)).status).toBe(2);
  writeFileSync(join(cli.data, "junk.db"), "This is no database. ".repeat(99));
  expect((await cli.run("restore junk.db")).err).toBe("junk.db is damaged, or is not a castlog backup.\n");
  expect(await cli.say("State --help")).toBe(await cli.say("state --help"));
});

test("a free Effect called Total is no row of totals, and a remark in a heading is no unit", async () => {
  const cli = await friday();
  writeFileSync(join(cli.data, "book.csv"), "Name,Cost,Duration (optional)\nFog,2,6\nTotal,0,\n");
  const refused = await cli.run("import book.csv");
  expect(refused.err + refused.out).not.toContain("6 optional");
  writeFileSync(join(cli.data, "book.csv"), "Name,Cost\nFog,2\nTotal,0\n");
  expect(await cli.say("import book.csv")).toContain("New Effect Total");
});

test("what an imported Effect summons can be amended, and so can an imported creature", async () => {
  const cli = await friday();
  writeFileSync(join(cli.data, "book.csv"), "Spell,Cost,Lasts,Summon\nCall,4,5r,Wolf\n");
  writeFileSync(join(cli.data, "beasts.csv"), "Creature,HP\nWolf,10\nBear,20\n");
  await cli.play("import book.csv beasts.csv", "amend 6 --effect Call --summon Bear --cost 3 --yes");
  expect(await cli.say("effects")).toMatch(/Call.*3 MP.*summons Bear/);
  await cli.play("amend 6 --effect Call --summon none --yes", "amend 6 --creature Wolf --hp 12 --yes");
  expect(await cli.say("effects")).not.toContain("summons");
  expect(await cli.say("bestiary")).toMatch(/Wolf.*HP 12/);
});
