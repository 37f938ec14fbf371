// One caster in full, for a terminal.

import { allById, type Caster, type Description, printable, printSkill, type State } from "@castlog/core";
import { activeOn, badges, namesIn, printActive, printCharges, printEffect, sheetNumbers } from "@castlog/protocol";
import { columns } from "./columns.ts";
import { color } from "./terminal.ts";

export function sheetLines(rules: Description, state: State, caster: Caster): string[] {
  const { id, name, hp, maxHp, mp, maxMp, skills = [], learned } = caster;
  const numbers = sheetNumbers(rules, state, caster).map((pair) => pair.join(" "));
  const rows = {
    Numbers: [[`HP ${hp}/${maxHp}`, ...(maxMp ? [`MP ${mp}/${maxMp}`] : []), ...numbers].join(", ")],
    Skills: skills.length ? [skills.map(printSkill).join(", ")] : [],
    Standing: [...badges(rules, state, caster), ...activeOn(state, id).map((active) => printActive(state, active, id))],
    Effects: allById(
      state.effects,
      learned.map(({ effect }) => effect),
    ).map((effect) => {
      const charges = printCharges(caster, effect.id);
      return `${effect.name} (${printEffect(rules, effect, namesIn(state))})${charges ? `, ${charges}` : ""}`;
    }),
  };
  return [
    color.bold(printable(name)),
    ...columns(
      Object.entries(rows).flatMap(([title, lines]) =>
        lines.map((line, i) => [i ? "" : color.dim(title), printable(line)]),
      ),
    ),
  ];
}
