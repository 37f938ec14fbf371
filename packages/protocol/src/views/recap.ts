import type { Description } from "@castlog/core";
import { byId, type Caster, casterOf, type Event, evolve, isEffectCast, isEvent, type State } from "@castlog/core";
import { nameIn } from "../sentences/standing.ts";
import { isSuccess, outcomeIn } from "./chances.ts";
import type { Entry } from "./entry.ts";

export interface Tally {
  name: string;
  casts: number;
  successes: number;
  mana: number;
  /** Backlashes or fatal failures: the ruleset's worst outcome. */
  disasters: number;
  damage: number;
  /** The least HP that the caster was left with, and the ruling that did it. */
  closest?: { readonly hp: number; readonly maxHp: number; readonly ruling: number };
}

/** Sums a story up for each caster, one ruling at a time. */
export class Recap {
  private readonly byCaster = new Map<string, Tally>();

  constructor(
    private readonly rules: Description,
    public state: State,
  ) {}

  get tallies(): readonly Readonly<Tally>[] {
    return [...this.byCaster]
      .map(([id, tally]) => ({ ...tally, name: nameIn(this.state, id) ?? tally.name }))
      .filter(({ casts, damage, closest }) => casts || damage || closest);
  }

  add(entry: Entry): void {
    for (const event of entry.events) {
      const { casters } = this.state;
      this.state = evolve(this.state, event, entry);
      const touched = isEvent(event, "Seen") ? (event.casters?.map(({ id }) => id) ?? []) : [casterOf(event)];
      for (const id of touched) {
        const [was, is] = [byId(casters, id), byId(this.state.casters, id)];
        if (was && is) this.count(event, was, is, entry);
      }
    }
  }

  /** Players cannot tell secret damage from an adjustment, so any HP that are lost under the same maximum count. */
  private count(event: Event, was: Caster, caster: Caster, { ruling }: Entry): void {
    const tally = this.tallyOf(caster);
    const tone = isEffectCast(event) ? outcomeIn(this.rules, [event])?.tone : undefined;
    const { hp, maxHp } = caster;
    const lost = maxHp === was.maxHp ? Math.max(0, was.hp - hp) : 0;
    if (isEvent(event, "CastDeclared")) tally.casts++;
    if (isEvent(event, "ManaSpent")) tally.mana += event.amount;
    if (isEvent(event, "DamageTaken")) tally.damage += event.amount - (event.absorbed ?? 0);
    if (isEvent(event, "Seen") || isEvent(event, "CasterAdjusted")) tally.damage += lost;
    if (isSuccess(tone)) tally.successes++;
    if (tone === "dire") tally.disasters++;
    if (lost && hp < (tally.closest?.hp ?? Number.POSITIVE_INFINITY)) tally.closest = { hp, maxHp, ruling };
  }

  /** The tallies as rows of text, under a row of headings. */
  table(): string[][] {
    const worst = this.rules.inputs.flatMap(({ outcomes = [] }) => outcomes).find(({ tone }) => tone === "dire");
    const disasters = worst ? `${worst.label}${worst.label.endsWith("sh") ? "es" : "s"}` : "Disasters";
    return [
      ["Caster", "Casts", "Worked", "Mana spent", disasters, "Damage taken", "Closest call"],
      ...this.tallies.map(({ name, casts, successes, mana, disasters: count, damage, closest }) => [
        name,
        ...[casts, successes, mana, count, damage].map(String),
        closest ? `${closest.hp} of ${closest.maxHp} HP, at #${closest.ruling}` : "never hurt",
      ]),
    ];
  }

  private tallyOf({ id, name }: Caster): Tally {
    const tally = this.byCaster.get(id) ?? { name, casts: 0, successes: 0, mana: 0, disasters: 0, damage: 0 };
    tally.name = name;
    this.byCaster.set(id, tally);
    return tally;
  }
}
