import { faultOf, newTable, ok } from "@castlog/host/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { previewSheets, printSheet } from "./index.ts";

const BOOK =
  'Name,Cost,Concentration,Damage,Lasts,Description\nSpark,1,no,,10m,A small light\nQuiet,3,yes,,,"No sound, none"\nŽhavý hrot,5,no,2d6+3,,\n';
const PARTY =
  'Name,HP,MP,Magic,Mind,Effects\nMira,20,10,60,12,"Spark, Quiet"\nŠárka,85,,45,17,Žhavý hrot\nPorter,30,,,,\n';

const file = (content, name = "sheet.csv") => ({
  name,
  bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
});

async function importing(gm, ...files) {
  const { command, lines } = await ok(previewSheets(gm.table, files));
  if (command) await ok(gm.table.send({ command }));
  return lines;
}

async function bookAfter(...files) {
  const gm = await newTable("d100");
  await importing(gm, ...files);
  return (await gm.view()).state.effects.map(({ id: _, ...effect }) => effect);
}

test("one row of an import can be amended, and what followed is judged again", async () => {
  const gm = await newTable("d100");
  await importing(gm, file(BOOK), file(PARTY));
  await gm.play("cast Mira Quiet --roll 55", "rename Mira Myra", "amend 1 --effect quiet --cost 2 --yes");
  expect(await gm.caster("Myra")).toMatchObject({ mp: 8, concentration: "Quiet" });
  await gm.say("amend 1 --caster Myra --magic 50 --yes");
  expect(await gm.caster("Myra")).toMatchObject({ magic: 50, concentration: null, learned: { length: 2 } });
  expect(await gm.caster("Šárka")).toMatchObject({ magic: 45, learned: { length: 1 } });
  expect(await gm.refuse("amend 1 --cost 2")).toMatchObject({
    message: expect.stringContaining("Say which"),
    fix: { option: "caster" },
  });
  expect((await gm.refuse("amend 1 --caster Porter")).code).toBe("no-change");
});

const FIGHTERS = 'Name,HP,Skills,Climb (%),Axe,Home\nTom,30,"Sword 55 1d8+2; Dodge 40",35%,45 2d6,Ash\nPip,9,,,-,Elm\n';
const skillsOf = async (gm, name) =>
  (await gm.caster(name)).skills?.map((skill) => Object.values(skill).join(" ").trim());

test("a sheet has a Skills column, and the preview offers its other columns of numbers", async () => {
  const gm = await newTable("d100");
  expect((await ok(previewSheets(gm.table, [file(FIGHTERS)]))).skillColumns).toEqual(["Climb (%)", "Axe"]);
  await importing(gm, file(FIGHTERS));
  expect(await skillsOf(gm, "Tom")).toEqual(["Sword 55 1d8+2", "Dodge 40"]);
  const { command, lines } = await ok(previewSheets(gm.table, [file(FIGHTERS)], { skills: true }));
  expect(lines).toContain("Update Tom: Climb none → 35, Axe none → 45 2d6");
  await ok(gm.table.send({ command }));
  expect([(await skillsOf(gm, "Tom")).length, await skillsOf(gm, "Pip")]).toEqual([4, undefined]);
});

test("an old sheet leaves a skill that was gained in play, and spent charges, unless it is to match", async () => {
  const gm = await newTable("d100", ["effect Wand --cost 0 --automatic"]);
  const sheet = file('Name,HP,Skills,Effects\nTom,30,Sword 55,"Wand (3 charges, recharge)"\n');
  await importing(gm, sheet);
  await gm.play("use Tom Wand", "adjust Tom --skill Dodge=9 --skill Sword=60/1d4");
  expect(await importing(gm, sheet)).toEqual(["Left as it is: Tom also has Dodge.", "Update Tom: Sword 60 1d4 → 55"]);
  await ok(gm.table.send({ command: (await ok(previewSheets(gm.table, [sheet], { match: true }))).command }));
  expect(await skillsOf(gm, "Tom")).toEqual(["Sword 55"]);
  expect((await gm.caster("Tom")).learned).toMatchObject([{ spent: 1, sheet: { charges: 3, recharge: true } }]);
  expect(printSheet(await gm.view(), "casters")).toContain("Wand (3 charges) (recharge)");
});

test("a bestiary comes from sheets, whatever names what, and is carried to another table", async () => {
  const [gm, copy] = [await newTable("d100"), await newTable("d100")];
  const lines = await importing(
    gm,
    file('Encounter,Creatures\nAmbush,"3 Goblins, Shaman"\nPair,Goblin x2\n'),
    file("Creature,HP,Skills,Effects,Hidden,Init\nGoblin,9,Spear 45 1d6,,,-1\nShaman,12,,Call,yes,\n"),
    file("Name,Cost,Summons\nCall,3,goblin\n"),
  );
  expect(lines).toEqual([
    "New Effect Call: 3 MP; summons Goblin until it is ended",
    "New creature Goblin: HP 9, Spear 45 1d6, initiative -1",
    "New creature Shaman: HP 12, knows Call, hidden",
    "New encounter Ambush: Goblin ×3 and Shaman",
    "New encounter Pair: Goblin ×2",
  ]);
  const sheets = async (from) =>
    Promise.all(["effects", "creatures", "encounters"].map(async (kind) => printSheet(await from.view(), kind)));
  const files = (await sheets(gm)).map((text) => file(text));
  await importing(copy, ...files);
  expect([await sheets(copy), (await copy.view()).state.casters]).toEqual([await sheets(gm), []]);
  expect((await ok(previewSheets(gm.table, files))).command).toBeUndefined();
  expect(await importing(gm, file("Creature,HP\nGoblin,11\n"))).toEqual(["Update Goblin: HP 9 → 11, Max HP 9 → 11"]);
  expect((await faultOf(previewSheets(gm.table, [file("Encounter,Creatures\nOdd,Gobiln=2\n")]))).message).toContain(
    'row 2, column B (Creatures): There is no creature called "Gobiln". Did you mean Goblin?',
  );
});

test("Mana is the cost, unless another column gives that", async () => {
  expect(
    await bookAfter(file("Name,Mana\nZap,3\n"), file("Name,Cost,Mana,Resistance,Bonus\nSip,0,1d6,Mind,+5\n")),
  ).toMatchObject([{ cost: 3 }, { cost: 0, mana: "1d6", resist: "Mind", bonus: 5 }]);
});

test("a Dice column may say physical", async () => {
  const gm = await newTable("d100");
  await importing(gm, file("Name,HP,Dice\nTom,9,Physical\n"));
  expect(await gm.caster("Tom")).toMatchObject({ dice: "manual" });
});

test("casters and their Effects come in as one ruling, in whatever order the files are given", async () => {
  const gm = await newTable("d100");
  await importing(gm, file(PARTY), file(BOOK));
  expect(await gm.caster("Šárka")).toMatchObject({ hp: 85, mp: 45, mind: 17, learned: { length: 1 } });
  expect((await gm.view()).state.effects).toMatchObject([
    { lasts: 600 },
    { sheet: { concentration: true }, description: "No sound, none" },
    { damage: "2d6+3" },
  ]);
  await gm.say("undo");
  expect((await gm.view()).state).toMatchObject({ casters: [], effects: [] });
});

test("importing again updates, makes no duplicates, and neither heals nor reveals", async () => {
  const gm = await newTable("d100");
  await importing(gm, file(BOOK), file(PARTY));
  await gm.play("damage Mira 5", "hide Porter");
  expect(await importing(gm, file(BOOK), file(PARTY))).toEqual(["6 rows already as the table has it."]);
  expect(await importing(gm, file("name,hp,hidden,class\nMIRA,24,,mage\nporter,32,no,"))).toEqual([
    'sheet.csv: castlog has no use for "class", so that is left out.',
    "Left as it is: Porter is hidden, and open in the sheet.",
    "Update Mira: HP 15 → 19, Max HP 20 → 24",
    "Update Porter: HP 30 → 32, Max HP 30 → 32",
  ]);
  expect([await gm.caster("Mira"), await gm.caster("Porter")]).toMatchObject([
    { hp: 19, maxHp: 24 },
    { hp: 32, visibility: "hidden" },
  ]);
});

const separated = (separator) => BOOK.replace(/,(?! none)/g, separator).replaceAll('"', "");

test.each([
  ["a BOM and CRLF", `\ufeff${BOOK.replaceAll("\n", "\r\n")}`],
  ["semicolons", separated(";")],
  ["tabs", separated("\t")],
  ["a sep= line", `sep=;\n${separated(";")}`],
  [
    "a title above the header, and empty rows",
    `My spells, by name\n\n${BOOK.replace("\nQuiet", "\n,,,,,\n\nQuiet")}\n\n`,
  ],
  ["a unit in a heading", BOOK.replace("Lasts", "Duration (minutes)").replace("10m", "10").replace("yes", "C")],
  ["a row of totals", `${BOOK.replace("Spark,1", "Spark,1.00E+00")}Total,9,,,,\n`],
  ["other headings", BOOK.replace(/.*/, "SPELL, MP cost ,Conc.,dmg,Duration (game time),Notes")],
  [
    "TRUE, x and padding",
    BOOK.replace("1,no", " 1.0 ,FALSE").replace("yes", "x").replace("5,no,2d6+3,", "5 MP,,2D6 + 3,instant"),
  ],
  [
    "another order of columns",
    'Description,Lasts,Damage,Concentration,Cost,Name\nA small light,10 min,,,1,Spark\n"No sound, none\n",,-,Y,3,Quiet\n,,2d6+3,,5,Žhavý hrot'.normalize(
      "NFD",
    ),
  ],
])("a file with %s gives the same book", async (_, text) => {
  expect(await bookAfter(file(text))).toEqual(await bookAfter(file(BOOK)));
});

test("a workbook gives the same as its sheets do", async () => {
  const book = [
    ["Spells"],
    [],
    ["Name", "Cost", "Concentration", "Damage", "Lasts", "Description"],
    ["Spark", 1, false, null, "10m", "A small light"],
    ["Quiet", 3, true, null, null, "No sound, none"],
    ["Žhavý hrot", 5, false, "2d6+3"],
  ];
  const bytes = await writeWorkbook([
    {
      sheet: "Party",
      data: [
        ["Name", "HP", "Effects"],
        ["Mira", 20, "Spark"],
      ],
    },
    { sheet: "Book", data: book },
    { sheet: "Lore", data: [["Once upon a time"]] },
  ]).toBuffer();
  expect(await bookAfter(file(bytes, "campaign.xlsx"))).toEqual(await bookAfter(file(BOOK)));
});

test.each([
  [BOOK.replace("3,yes", "three,yes"), "sheet.csv, row 3, column B (Cost): Cost must be a whole number"],
  [BOOK.replace("3,yes", ",yes"), "row 3, column B (Cost): The Cost is missing"],
  [BOOK.replace("3,yes", '"1,000",yes'), "row 3, column B"],
  [BOOK.replace("3,yes", "1.000,yes"), "row 3, column B"],
  [BOOK.replace("yes", "maybe"), 'row 3, column C (Concentration): "maybe" is neither yes nor no'],
  [BOOK.replace("2d6+3", "2x6"), "row 4, column D (Damage)"],
  [BOOK.replace("Quiet", "SPARK"), "row 3, column A (Name): SPARK is also in row 2"],
  [BOOK.replaceAll('"', ""), "row 3: It has more cells than the header"],
  [BOOK.replace('none"', "none"), "row 3 has a quote mark that is not closed"],
  ["Name,HP\nWolf,9\nWolf,9", "Wolf is also in row 2"],
  ["Name,HP\nWolf,+5", "could be the number itself, or a change"],
  ["Name,Cost,MP\nA,1,2", 'the columns "Cost" and "MP" both give the Cost'],
  [PARTY, 'row 2, column F (Effects): There is no Effect called "Spark"'],
  ["Name,HP,Magic\nA,1,\nB,1,50", "row 3: A caster with Magic needs a Mind."],
  ["Spark,1\nQuiet,3", "has no header row"],
  [
    Buffer.from("Name,Cost\nÉclair,1", "latin1"),
    'is not UTF-8 text, so its names would be garbled. Save it as "CSV UTF-8"',
  ],
  [Buffer.from(BOOK.replace("Žhavý", ""), "utf16le"), "is not UTF-8"],
])("a bad sheet is named by row and column, and nothing is written (%#)", async (content, message) => {
  const gm = await newTable("d100");
  expect(await faultOf(previewSheets(gm.table, [file(content)]))).toMatchObject({
    code: "invalid",
    message: expect.stringContaining(message),
  });
  expect((await gm.view()).cursor).toBe(1);
});

test.each([
  [
    "d100",
    [
      'effect "=Odd, but legal" --cost 0 --description "-1 to all"',
      "add @Orc --hp 9 --hidden --notes sly",
      "learn @Orc =Odd Stitch",
      "add Ally --hp 5",
      "hide Ally",
    ],
  ],
  [
    "2d6",
    [
      "add Vera --hp 9 --mp 4 --magic 8 --armor light --trait evil --trait selfish --dice manual",
      "learn Vera Spark --perfect",
      "learn Vera Frost",
    ],
  ],
])("a %s book and its casters export in the form that imports", async (rules, lines) => {
  const [gm, copy] = [await newTable(rules, ["starter", ...lines]), await newTable(rules)];
  const sheets = async (from) =>
    Promise.all(["effects", "casters"].map(async (kind) => printSheet(await from.view(), kind)));
  const files = (await sheets(gm)).map((text) => file(text));
  await importing(copy, ...files);
  expect(await sheets(copy)).toEqual(await sheets(gm));
  expect((await sheets(gm)).join()).not.toMatch(/(^|,)(?!-\d+,)"?[=@-]/m);
  expect((await ok(previewSheets(gm.table, files))).command).toBeUndefined();
});

test.each(["d100", "2d6"])("any %s table's own export imports to the same table", async (rules) => {
  const odd = fc.constantFrom(
    "a",
    "b",
    "a, b",
    "b;a",
    "Total",
    "none",
    "-",
    "=1",
    "'=1",
    "x (perfect)",
    "x",
    '"q"',
    "Name",
    "é|",
    "N/A",
    "#1",
  );
  const prose = fc.constantFrom("", "none", "two\nlines", "-1;=2", '"Boo" says', "y".repeat(3000));
  const effect = fc.tuple(
    prose,
    fc.constantFrom("none", "1d4 rounds", "rest", "permanent", "1d 4h", "400d"),
    fc.constantFrom("none", "10-1d6", "4d6kh3*2", "0"),
  );
  const caster = fc.record({
    notes: prose,
    foe: fc.boolean(),
    sight: fc.constantFrom("open", "masked", "hidden"),
    mp: fc.constantFrom(undefined, 7, 0),
    knows: fc.subarray([0, 1, 2]),
    perfect: fc.boolean(),
  });
  const names = fc
    .uniqueArray(odd, { minLength: 3, maxLength: 3 })
    .filter((all) => !all.includes("x") || !all.includes("x (perfect)"));
  const property = fc.property(
    names,
    fc.array(effect, { minLength: 3, maxLength: 3 }),
    names,
    fc.array(caster, { minLength: 1, maxLength: 3 }),
    async (titles, effects, folk, casters) => {
      const [gm, copy] = [await newTable(rules), await newTable(rules)];
      const [ofEffect, ofCaster] =
        rules === "d100" ? [{}, { mind: 9 }] : [{ level: 1, school: "white" }, { traits: ["evil"] }];
      const steps = [
        ...effects.map(([description, lasts, damage], i) => ({
          type: "effect",
          name: titles[i],
          fields: { cost: i, description, lasts, damage, ...ofEffect },
        })),
        ...casters.flatMap(({ notes, foe, sight, mp, knows, perfect }, i) => [
          {
            type: "add",
            name: folk[i],
            fields: { hp: 9 + i * i, magic: 7, notes, foe, ...(mp !== undefined && { mp }), ...ofCaster },
            visibility: sight,
          },
          ...knows.map((n) => ({
            type: "learn",
            caster: folk[i],
            effects: [titles[n]],
            force: true,
            fields: rules === "2d6" && perfect && n ? { perfect } : undefined,
          })),
        ]),
      ];
      await ok(gm.table.send({ command: { type: "batch", steps } }));
      const view = await gm.view();
      const files = ["effects", "casters"].map((kind) => file(printSheet(view, kind)));
      await importing(copy, ...files);
      const byName = ({ casters: all, effects: book }) => ({
        book: book.map(({ id: _, ...rest }) => rest),
        casters: all.map(({ id: _, learned, ...rest }) => ({
          ...rest,
          learned: learned.map((known) => [book.find(({ id }) => id === known.effect).name, known.sheet]).sort(),
        })),
      });
      expect(byName((await copy.view()).state)).toEqual(byName(view.state));
      expect(await ok(previewSheets(gm.table, files, { match: true }))).toMatchObject({
        command: undefined,
        cautions: [],
      });
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 150 });
});

test("a column of current HP is not the maximum", async () => {
  const gm = await newTable("d100", ["add Tom --hp 20"]);
  expect(await importing(gm, file("Name,HP (current)\nTom,5"))).toEqual([
    "Left as it is: Tom has 20 HP, and 5 in the sheet.",
  ]);
});

test("a second import keeps wounds, and keeps a full pool full", async () => {
  const gm = await newTable("d100");
  await importing(gm, file("Name,HP,Magic,Mind\nTom,30,6,12\nAnn,9,,\n"));
  await gm.play("tom -7", "ann -9");
  expect(await importing(gm, file("Name,HP,Magic,Mind\nTom,20,60,12\nAnn,19,,\n"))).toEqual([
    "Update Tom: HP 23 → 13, MP 6 → 60, Max HP 30 → 20, Max MP 6 → 60, Magic 6 → 60",
    "Update Ann: Max HP 9 → 19",
  ]);
});

test("a second import says every difference that it leaves and any near name, and can be told to match", async () => {
  const gm = await newTable("2d6", [
    "starter",
    "add Tom --hp 9",
    "add Vera --hp 9 --hidden",
    "learn Vera Keyhole Unpick --perfect",
  ]);
  const sheet = file("Name,HP,Max HP,Hidden,Effects\nVera,4,9,no,Keyhole\nTomm,5,8,,\n");
  expect(await ok(previewSheets(gm.table, [sheet]))).toMatchObject({
    differs: true,
    lines: [
      "Tomm is new, but the table has Tom. Are they the same?",
      "Left as it is: Vera is hidden, and masked in the sheet.",
      "Left as it is: Vera has 9 HP, and 4 in the sheet.",
      "Left as it is: Vera also knows Unpick (perfect).",
      "Left as it is: Vera has Keyhole (perfect), which the sheet does not mark so.",
      "New caster Tomm: HP 5/8",
    ],
  });
  await ok(gm.table.send({ command: (await ok(previewSheets(gm.table, [sheet], { match: true }))).command }));
  expect(await gm.caster("Vera")).toMatchObject({
    hp: 4,
    visibility: "masked",
    learned: [{ sheet: { perfect: false } }],
  });
  expect(await importing(gm, sheet)).toEqual(["2 rows already as the table has it."]);
});

test("a spell list as a book prints it is taken, and its headings are named", async () => {
  const gm = await newTable("d100");
  const list = [
    "Spell\tCost\tDuration\tEffect",
    "Cantrips\t\t\t",
    'Startle\t1\t1d4 rounds\t"Boo" goes the wall',
    `Haze\t2\tConcentration\t"One line\nand another, ""quoted"""`,
    `Clutch\t3\tConcentration, up to 3 rounds\t${"z".repeat(10_000)}`,
    "Stout\t4\tUntil long rest\t",
    "Pact\t5\t1 Year\t",
    "Lock\t6\tPermanent\t",
  ];
  expect((await importing(gm, { name: "Pasted", text: list.join("\r\n") }))[0]).toContain('"Cantrips" in row 2');
  expect(
    (await gm.view()).state.effects.map(({ lasts, sheet, description }) => [
      lasts,
      sheet.concentration,
      description?.slice(0, 40),
    ]),
  ).toEqual([
    ["1d4 rounds", false, '"Boo" goes the wall'],
    [undefined, true, 'One line\nand another, "quoted"'],
    ["3 rounds", true, "z".repeat(40)],
    ["rest", false, undefined],
    [365 * 86_400, false, undefined],
    ["permanent", false, undefined],
  ]);
});

test("every bad cell is named in one go", async () => {
  const gm = await newTable("d100");
  const book = "Name,Cost,Concentration,Lasts\nA,x,maybe,\nB,,no,1m\nC,1,no,Concentration\nD,1,,1d4h\n";
  const { lines } = await faultOf(
    previewSheets(gm.table, [file(book), file("Name,HP,Magic,Effects\nE,1,5,\nF,1,5,\nG,1,,Z\n", "folk.csv")]),
  );
  expect(lines.map((line) => line.split(":")[0]).sort()).toEqual(
    [
      ...[
        "row 2, column B (Cost)",
        "row 2, column C (Concentration)",
        "row 3, column B (Cost)",
        "row 4, column D (Lasts)",
        "row 5, column D (Lasts)",
      ].map((at) => `sheet.csv, ${at}`),
      ...["row 2", "row 3", "row 4, column D (Effects)"].map((at) => `folk.csv, ${at}`),
      "Nothing was imported.",
    ].sort(),
  );
});

test("no text makes the import fail unexpectedly", async () => {
  const gm = await newTable("2d6");
  const cell = fc.oneof(
    fc.constantFrom(
      "Name",
      "Cost",
      "HP",
      "Level",
      "School",
      "Tags",
      "Effects",
      "white",
      "1",
      "",
      '"',
      "(perfect)",
      "__proto__",
      "\n",
      ";",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const property = fc.property(
    fc.constantFrom("", "Name,HP,Effects\n", "Name,Cost,Level,School,Tags\n"),
    fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 4 }),
    fc.constantFrom("a.csv", "a.xlsx"),
    async (head, rows, name) => {
      expect((await previewSheets(gm.table, [file(head + rows.join("\n"), name)])()).left?.code).not.toBe("internal");
    },
  );
  await fc.assert(property, { seed: 10, numRuns: 2000 });
}, 60_000);
