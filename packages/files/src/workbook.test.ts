// The two workbooks in testing/ were saved by LibreOffice 7.4.
import { readFileSync } from "node:fs";
import { faultOf, newTable, ok } from "@castlog/host/testing";
import { strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre";
import { expect, test } from "vitest";
import { previewSheets } from "./index.ts";

const saved = (name) => ({ name, bytes: new Uint8Array(readFileSync(new URL(`testing/${name}`, import.meta.url))) });
const { table } = await newTable("d100");

test("percentages, formulas, merged cells and times are read as they show, and a hidden sheet is left out", async () => {
  const { lines, command } = await ok(previewSheets(table, [saved("campaign.xlsx")]));
  expect(lines).toEqual([
    "campaign.xlsx, sheet Spoilers is hidden, so it is left out.",
    'campaign.xlsx, sheet Spells: a row with only a name is taken for a heading, and left out: "Lesser" in row 2.',
    "New Effect Reed Pipe: 1 MP; lasts for 10m",
    "New Effect Long Vigil: 4 MP; lasts for 1d 12h 30m",
    "New caster Wren: HP 7, MP 29, Magic 29, Mind 11",
    "New caster Heron: HP 55, MP 100, Magic 100, Mind 15, foe, hidden",
    "New caster Eel: HP 12, foe, hidden",
  ]);
  expect(command.steps[0].fields.description).toBe("A thin tune.\nBirds answer it.");
});

test("a failed formula, and a number that became a date, are named", async () => {
  expect((await faultOf(previewSheets(table, [saved("slips.xlsx")]))).lines).toEqual([
    "slips.xlsx, row 2, column B (HP): Its formula shows #DIV/0! in place of a value.",
    "slips.xlsx, row 3, column C (Hidden): Its formula shows #N/A in place of a value.",
    expect.stringMatching(/^slips.xlsx, row 4, column B \(HP\).*the date 2027-03-12/),
    "Nothing was imported.",
  ]);
});

function withRows(xml) {
  const parts = unzipSync(saved("campaign.xlsx").bytes);
  const sheet = new TextDecoder().decode(parts["xl/worksheets/sheet1.xml"]);
  const changed = strToU8(sheet.replace("</sheetData>", `${xml}</sheetData>`));
  return { name: "odd.xlsx", bytes: zipSync({ ...parts, "xl/worksheets/sheet1.xml": changed }, { level: 1 }) };
}

const stray = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;
const text = (content) => ({ name: "odd.csv", bytes: strToU8(content) });

test.each([
  ["a cell in the furthest corner", withRows(stray("XFD", 1_048_576)), undefined],
  ["rows past the limit", withRows(stray("A", 10_500)), "past row 10000"],
  ["parts that unpack to too much", withRows(" ".repeat(21 * 2 ** 20)), "unpacks to more than 20 MB"],
  ["millions of empty lines", text(`Name,HP\nWren,7\n${"\n".repeat(10e6)}`), undefined],
  ["a row after those", text(`Name,HP\nWren,7\n${"\n".repeat(10e6)}Eel,3`), "past row 10000"],
  ["a row after some thousands", text(`Name,HP\nWren,7\n${",\n".repeat(20_000)}Eel,3`), "past row 10000"],
  ["millions of quote marks", text(`Name,HP\n${`${'"'.repeat(999)}\n`.repeat(9000)}`), "quote marks"],
  ["one endless line", text(`Name,HP\n${",".repeat(10e6)}`), "line 2 has more than"],
])("a file with %s gets its result or a refusal", async (_, source, message) => {
  const { left, right } = await previewSheets(table, [source])();
  expect(left?.message ?? right.lines.join()).toContain(message ?? "New caster Wren");
});

test("a number's format, a merge across columns and a hidden row are as the sheet shows them", async () => {
  const cells = new Map([
    ["1,2", { style: { numFmt: '0"d6"' } }],
    ["1,3", { style: { numFmt: '0 "rounds"' } }],
    ["1,1", { style: { numFmt: "0" } }],
  ]);
  const bytes = await writeXlsx({
    sheets: [
      {
        name: "Book",
        rows: [
          ["Name", "Cost", "Damage", "Lasts"],
          ["Zap", 12.5, 3, 3],
        ],
        cells,
      },
      {
        name: "Folk",
        rows: [
          ["Name", "HP", "Foe", "Hidden"],
          ["Eel", 3, "yes"],
          ["Pike", 4],
        ],
        merges: [{ startRow: 1, endRow: 2, startCol: 2, endCol: 3 }],
        rowDefs: new Map([[2, { hidden: true }]]),
      },
    ],
  });
  expect((await ok(previewSheets(table, [{ name: "a.xlsx", bytes }]))).lines).toEqual([
    "a.xlsx, sheet Folk: row 3 cannot be seen in the sheet, but is read.",
    "New Effect Zap: 13 MP; deals 3d6 damage and lasts for 3 rounds",
    "New caster Eel: HP 3, foe, hidden",
    "New caster Pike: HP 4, foe, hidden",
  ]);
});
