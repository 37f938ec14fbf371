import { type Draw, digest, drawFrom, idFrom } from "../dice/derive.ts";
import { type Answer, type Inputs, keyOf, OVERRULE, type Slot, slotOf } from "../dice/inputs.ts";
import { isRolledByHand, ownerOf } from "../dice/owners.ts";
import { declaredIn, type Event, isDeclaration, type RuleEvent } from "../events.ts";
import { evolve, UNNUMBERED } from "../evolve.ts";
import type { Question, Rolled, RuleContext, Ruleset } from "../ruleset.ts";
import { settingIn } from "../settings.ts";
import { byId, type Caster, type Effect, type State, type Value } from "../state.ts";

/** Where a ruling's dice come from. */
export interface Dice {
  readonly seed: string;
  readonly inputs?: Inputs;
  /** Rolls nothing: every die that was not entered is awaited, or shows 1 if it cannot be. This is how odds are asked. */
  readonly withheld?: boolean;
}

/** The id of what one step of a ruling makes. */
export const idMadeBy = (seed: string, step: number, purpose: string): string => idFrom(seed, `${step}/${purpose}`);

/** Collects the events of one ruling. It lives only within one call of `decide`, which stays pure. */
export class EventCollector implements RuleContext<RuleEvent> {
  readonly events: Event[] = [];
  /** The keys of the inputs that the rules called for. */
  readonly asked: string[] = [];
  /** Which step of a batch is being judged. */
  step = 0;
  /** While a condition's tick is judged. */
  private tick?: { readonly seed: string; readonly byHand: boolean };

  constructor(
    readonly rules: Ruleset,
    public state: State,
    private readonly dice: Dice,
  ) {}

  get casting(): Effect | undefined {
    return byId(this.state.effects, declaredIn(this.events)?.effect);
  }

  emit(event: Event): void {
    this.events.push(event);
    this.state = evolve(this.state, event, UNNUMBERED);
  }

  now(caster: Caster): Caster {
    return byId(this.state.casters, caster.id) ?? caster;
  }

  setting(key: string): Value | undefined {
    return settingIn(this.rules.description, this.state, key);
  }

  fresh(purpose: string): string {
    return idMadeBy(this.dice.seed, this.step, purpose);
  }

  roll(question: Question, roll: (draw: Draw) => readonly number[]): Rolled | "pending" | "waived" {
    const key = keyOf(question);
    const answer = this.take(question, key);
    if (answer?.faces) return { faces: answer.faces, worth: answer.worth, physical: true };
    if (answer?.waived) return "waived";
    const isOwed =
      !answer?.auto && this.tick?.byHand !== false && isRolledByHand(this.rules.description, this.state, question);
    if (!this.dice.withheld && !isOwed) return { faces: roll(drawFrom((this.tick ?? this.dice).seed, key)) };
    if (question.optional) return "waived";
    this.waitFor(question, key);
    return "pending";
  }

  draw(purpose: string): Draw {
    if (this.dice.withheld) return () => 1;
    return this.tick ? drawFrom(this.tick.seed, purpose) : drawFrom(this.dice.seed, `${this.step}/${purpose}`);
  }

  seedFor(purpose: string): string {
    return digest(`${this.dice.seed}#${this.step}/${purpose}`, 32);
  }

  rollingFrom(seed: string, byHand: boolean, judge: () => void): void {
    this.tick = { seed, byHand };
    judge();
    this.tick = undefined;
  }

  describe(question: Question): Answer | undefined {
    const key = keyOf(question);
    const answer = this.take(question, key);
    if (!answer) this.waitFor(question, key);
    if (answer?.text === undefined) return undefined;
    const { text, more, lasts, resistMod, on } = answer;
    this.emit({ type: "Described", caster: question.caster, kind: question.kind, text, more, lasts, resistMod, on });
    const mp = Math.min(answer.mp ?? 0, byId(this.state.casters, question.caster)?.mp ?? 0);
    if (answer.mp) this.emit({ type: "ManaSpent", caster: question.caster, amount: mp });
    return answer;
  }

  overruled(slot: Slot): string | undefined {
    return this.dice.inputs?.[OVERRULE + keyOf(slot)]?.text;
  }

  /** An entered die is kept while unused, since a revision may need it. The ruling says so. */
  noteUnusedDice(): void {
    const { inputs } = this.dice;
    if (!inputs) return;
    const unasked = Object.keys(inputs).filter((key) => !this.asked.includes(key));
    for (const key of unasked.sort()) {
      const answer = inputs[key];
      if (!answer?.faces) continue;
      const { kind, caster } = slotOf(key, this.events.find(isDeclaration)?.caster);
      if (byId(this.state.casters, caster)) this.emit({ type: "DieUnused", caster, kind, answer });
    }
  }

  private take({ caster, kind }: Question, key: string): Answer | undefined {
    this.asked.push(key);
    const answer = this.dice.inputs?.[key];
    if (answer?.waived) this.emit({ type: "RollWaived", caster, kind });
    return answer;
  }

  private waitFor(question: Question, key: string): void {
    const { caster, kind, hit, terms = {}, shownTerms } = question;
    const effect = hit === undefined ? declaredIn(this.events)?.effect : undefined;
    const owner = ownerOf(this.rules.description, this.state, question);
    this.emit({ type: "RollAwaited", id: this.fresh(key), caster, kind, key, owner, terms, shownTerms, effect });
  }
}

/** Stops waiting for those of a caster's inputs that no longer matter. */
export function closePending(play: RuleContext, { id: caster }: Caster, matches: (kind: string) => boolean): void {
  for (const { id, kind, caster: owing } of play.state.pending)
    if (owing === caster && matches(kind)) play.emit({ type: "RollClosed", id, caster, kind });
}
