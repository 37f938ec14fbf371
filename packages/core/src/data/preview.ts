import * as t from "io-ts";
import { CasterId, RulingNumber } from "./brands.ts";
import { Card } from "./card.ts";
import { Count, list, shape } from "./codec.ts";

/** A ruling on one side of a revision. One that is struck or has lapsed there says so in `gone`. */
const Version = shape({ card: Card }, { gone: t.string });

const Pools = shape({ hp: Count, maxHp: Count, mp: Count, maxMp: Count });

const Rulings = list(shape({ ruling: RulingNumber, now: Version }, { was: Version }));

/** A revision's changes side by side. What is new has no `was`, and a caster who is gone has no `now`. */
export const Comparison = shape({
  rulings: Rulings,
  /** Where very many change, all but the revised ruling are here instead: by kind, with the first of each. */
  groups: list(shape({ text: t.string, count: Count, rulings: Rulings })),
  /** `changes` are those other than to HP and MP. */
  casters: list(shape({ id: CasterId, name: t.string, changes: list(t.string) }, { was: Pools, now: Pools })),
  /** What else differs, and how much was left out. */
  notes: list(t.string),
});
export type Comparison = t.TypeOf<typeof Comparison>;

/** What a revision would do. Sending its `token` back as `confirm` commits exactly this, or nothing. */
export const Preview = shape({
  token: t.string,
  lines: list(t.string),
  warnings: list(t.string),
  /** Casts that would lapse for want of mana. Naming them in `keep` waives their cost. */
  keepable: list(RulingNumber),
  comparison: Comparison,
});
export type Preview = t.TypeOf<typeof Preview>;
