import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { inputOf } from "../description.ts";
import type { RuleContext } from "../ruleset.ts";
import type { Caster } from "../state.ts";
import { HOUR } from "../values/duration.ts";
import { recharge } from "./charges.ts";
import { closePending } from "./context.ts";
import { sleepOff } from "./lasting.ts";
import { endExpired, playRounds } from "./time.ts";

const FULL_REST = 6 * HOUR;
const ROUNDING_ERROR = 1e-6;

export function rest(play: RuleContext, { hours, casters, woken = [] }: StepOf<"rest">): Refusal {
  const own = (caster: Caster): number | undefined => woken.find((entry) => entry.caster === caster.id)?.hours;
  const chosen = (caster: Caster): boolean => (casters ? casters.includes(caster.id) : !caster.foe);
  const secondsOf = (caster: Caster): number => Math.floor((own(caster) ?? hours) * HOUR + ROUNDING_ERROR);
  const resting = play.state.casters.filter((caster) => chosen(caster) || own(caster) !== undefined);
  // Only the party's rest moves the clock: a foe's would tell the players that someone is there.
  const longest = Math.max(0, ...resting.filter(({ foe, mark }) => !foe && mark !== "dead").map(secondsOf));
  // The night's ticks and upkeep come before the morning's mana.
  const refusal = playRounds(play, play.state.clock, play.state.clock + longest);
  if (refusal) return refusal;
  for (const caster of resting) {
    const { id, mark, mp, maxMp } = play.now(caster);
    if (mark === "dead") {
      play.emit({ type: "Unaffected", caster: id, why: "dead-rest" });
      continue;
    }
    const seconds = secondsOf(caster);
    const full = seconds >= FULL_REST;
    play.emit({ type: "Rested", caster: id, seconds, full, regained: full ? maxMp - mp : 0 });
    if (full) wake(play, caster);
  }
  if (longest === 0) return undefined;
  play.emit({ type: "TimePassed", seconds: longest });
  return void endExpired(play);
}

function wake(play: RuleContext, caster: Caster): void {
  play.rules.afterFullRest?.(play, play.now(caster));
  sleepOff(play, caster);
  recharge(play, play.now(caster));
  // Yesterday's undescribed side effects and benefits would otherwise pile up for a whole campaign.
  closePending(play, caster, (kind) => inputOf(play.rules.description, kind)?.entry === "words");
}
