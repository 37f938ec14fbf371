// What the GM should look at twice before a revision is committed.

import type { Ruleset } from "@castlog/core";
import { byId, casterFields, decide, declaredIn, fieldsOf, isEvent, type RulingNumber, same } from "@castlog/core";
import type { Ruling, RulingInContext } from "@castlog/protocol";
import { isRunning, isSuccess, nameIn, outcomeIn, PLAYERS_VIEWPOINT, printValue, textOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { uncoversSecret } from "./exposure.ts";
import type { RulingDiff } from "./rewrite.ts";

/** Whether today's rules, given the very same table and dice, judge the ruling otherwise than the log has it. */
export function drifts(rules: Ruleset, { ruling, before }: RulingInContext): boolean {
  if (ruling.status === "struck") return false;
  const today = decide(rules, before, ruling.command, ruling);
  return E.isRight(today)
    ? ruling.status === "lapsed" || !same(today.right, ruling.events)
    : ruling.status === "applied";
}

export class Warnings {
  readonly lines: string[] = [];
  /** Casts that manifest only in the revised timeline, by caster and Effect. */
  private readonly revived = new Map<string, number>();

  constructor(
    private readonly rules: Ruleset,
    private readonly edited: readonly RulingNumber[],
  ) {}

  /** A revived cast may yet turn out to have been cast again. */
  get isWatching(): boolean {
    return this.revived.size > 0;
  }

  observe(pair: RulingDiff): void {
    const { old, now, changed } = pair;
    const { number, command } = now.ruling;
    const untouched = old && !this.edited.includes(number);
    if (old && changed && drifts(this.rules, old))
      this.lines.push(`Today's rules judge #${number} differently even without this revision.`);
    if (uncoversSecret(this.rules, pair)) this.lines.push(`This would show the players what #${number} did in secret.`);
    // A cast in a later session, or after a full rest, is no second try at one that failed. So it draws no warning.
    if (command.type === "session" || now.ruling.events.some((event) => isEvent(event, "Rested") && event.full))
      this.revived.clear();
    if (command.type === "cast" || command.type === "batch") this.castAgain(pair);
    if (untouched && command.type === "adjust") this.adjustedTwice(old, now);
  }

  /** An edit to what was hidden can change what the players know, such as a revealed foe's name. */
  showing(pairs: readonly RulingDiff[]): void {
    const isHidden = ({ audience }: Ruling): boolean =>
      audience.shownAs === undefined && Object.values(audience.veiled ?? {}).includes("hidden");
    const unseen = pairs.find(({ now }) => this.edited.includes(now.ruling.number) && isHidden(now.ruling));
    const shown = pairs.find((pair) => pair.shown);
    const visible = unseen && shown && PLAYERS_VIEWPOINT.sight(this.rules, shown.now);
    if (visible)
      this.lines.push(
        `The players have seen nothing of #${unseen.now.ruling.number}, but they will now read: ${textOf(this.rules, visible)}`,
      );
  }

  private manifests({ events }: Ruling): boolean {
    return isSuccess(outcomeIn(this.rules.description, events)?.tone);
  }

  private castAgain({ old, now, changed }: RulingDiff): void {
    const { number, events } = now.ruling;
    const declared = declaredIn(events);
    if (!declared || !old) return;
    const { caster, effect } = declared;
    const key = caster + effect;
    const earlier = this.revived.get(key);
    const again = (): string => `#${number} casts ${nameIn(now.before, effect)} again`;
    if (old.ruling.status !== "applied") {
      // It did not happen in the old timeline, so it was no second try.
    } else if (earlier !== undefined) {
      this.revived.delete(key);
      this.lines.push(`${again()}, though #${earlier} now works. Strike #${number} if it only made up for that.`);
    } else if (isRunning(now.before, caster, effect) && !isRunning(old.before, caster, effect))
      this.lines.push(`${again()}, though it is now still up. Strike #${number} if it only made up for its loss.`);
    if (changed && this.manifests(now.ruling) && !this.manifests(old.ruling)) this.revived.set(key, number);
  }

  private adjustedTwice(old: RulingInContext, { ruling: { number, command }, before }: RulingInContext): void {
    if (command.type !== "adjust") return;
    const [was, is] = [byId(old.before.casters, command.caster), byId(before.casters, command.caster)];
    if (!was || !is) return;
    for (const field of casterFields(this.rules.description)) {
      const [from, to, set] = [fieldsOf(was)[field.key], fieldsOf(is)[field.key], command.fields[field.key]];
      if (set === undefined || same(from, to)) continue;
      const print = (value: typeof to): string => printValue(before, field, value);
      const what = `${is.name}'s ${field.label}`;
      const did = field.kind === "number" && typeof set === "string" ? `changed ${what} by` : `set ${what} to`;
      this.lines.push(
        `#${number} ${did} ${print(set)} by hand, from ${print(from)}; now it is from ${print(to)}. Strike #${number} if it made the same correction.`,
      );
    }
  }
}
