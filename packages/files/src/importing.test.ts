import { faultOf, newTable, ok } from "@castlog/core/testing";
import fc from "fast-check";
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
  expect((await gm.refuse("amend 1 --cost 2")).message).toContain("Say which one, with --caster NAME or --effect NAME");
  expect((await gm.refuse("amend 1 --caster Porter")).code).toBe("no-change");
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
    "Update Mira: HP 20 → 24",
    "Update Porter: HP 30 → 32",
    'sheet.csv: castlog has no use for "class", so that is left out.',
  ]);
  expect([await gm.caster("Mira"), await gm.caster("Porter")]).toMatchObject([
    { hp: 15, maxHp: 24 },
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
  ["a row of totals", `${BOOK.replace("Spark,1", "Spark,1.00E+00")}Total,9,,,,\n`],
  ["other headings", BOOK.replace(/.*/, "SPELL, MP cost ,Conc.,dmg,Duration (game time),Notes")],
  [
    "TRUE, x and padding",
    BOOK.replace("1,no", " 1.0 ,FALSE").replace("yes", "x").replace("5,no,2d6+3,", "5 MP,,2D6 + 3,instant"),
  ],
  [
    "another order of columns",
    'Description,Lasts,Damage,Concentration,Cost,Name\nA small light,10 min,,,1,Spark\n"No sound,\nnone",,-,Y,3,Quiet\n,,2d6+3,,5,Žhavý hrot'.normalize(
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
  expect((await sheets(gm)).join()).not.toMatch(/(^|,)"?[=@-]/m);
  expect((await ok(previewSheets(gm.table, files))).command).toBeUndefined();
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
  const property = fc.asyncProperty(
    fc.constantFrom("", "Name,HP,Effects\n", "Name,Cost,Level,School,Tags\n"),
    fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 4 }),
    fc.constantFrom("a.csv", "a.xlsx"),
    async (head, rows, name) => {
      expect((await previewSheets(gm.table, [file(head + rows.join("\n"), name)])()).left?.code).not.toBe("internal");
    },
  );
  await fc.assert(property, { seed: 10, numRuns: 2000 });
}, 60_000);
