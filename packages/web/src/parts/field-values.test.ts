import { expect, test } from "vitest";
import { changedFields } from "./field-values.ts";

const FIELDS = [
  { key: "hp", label: "HP", kind: "number" },
  { key: "traits", label: "Traits", kind: "list", choices: ["animal", "evil"] },
  { key: "skills", label: "Skills", kind: "skills" },
];
const VALUES = { hp: 9, traits: ["smelly", "evil"], skills: ["Axe 40 1d6", "Dodge 30"] };

function changed(typed) {
  const data = new FormData();
  const all = {
    hp: ["9"],
    traits: ["evil", "smelly"],
    skills: ["Axe", "40", "1d6", "Dodge", "30", "", "", "", ""],
    ...typed,
  };
  for (const [key, values] of Object.entries(all)) for (const value of values) data.append(`field.${key}`, value);
  return changedFields(data, FIELDS, VALUES);
}

test("a form that was not touched changes nothing, in whatever order it shows a list", () => {
  expect(changed({})).toEqual({});
});

test("only what was changed is sent: the whole of a list, and of the skills those that differ", () => {
  expect(changed({ hp: [""], traits: ["animal", ""], skills: ["Axe", "45", "1d6", "", "", ""] })).toEqual({
    traits: "animal",
    skills: ["Axe 45 1d6", "Dodge none"],
  });
});
