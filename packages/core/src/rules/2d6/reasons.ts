import { refusing } from "../../reasons.ts";

const code = "school-restriction";

// None says which trait a target has: a player may be casting on a masked foe.
export const reasons = {
  "white-closed": { code, words: "{effect} is white magic, which is closed to anyone evil or selfish, like {caster}." },
  "psychic-barred": { code, words: "{effect} cannot be cast on anything mindless, animal or magical, like {target}." },
  "protects-evil": { code, words: "{effect} cannot be cast on anything evil, like {target}." },
  "metal-blade": { code, words: "{effect} needs a blade that is not metal." },
  curse: { code: "cursed", words: "{effect} is a curse, which stays until the GM lifts it." },
  disenchanted: { words: "is undone" },
  barred: { words: "its school does not allow that target" },
  "needs-mind": { words: "an illusion needs an intelligent mind" },
} as const;

export const refusalFor = refusing(reasons);
