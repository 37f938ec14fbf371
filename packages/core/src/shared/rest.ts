import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { inputOf } from "../description.ts";
import { endFight } from "../fight/turns.ts";
import type { RuleContext } from "../ruleset.ts";
import { HOUSE } from "../settings.ts";
import type { Caster } from "../state.ts";
import { DAY, HOUR } from "../values/duration.ts";
import { recharge } from "./charges.ts";
import { closePending } from "./context.ts";
import { heal } from "./health.ts";
import { sleepOff } from "./lasting.ts";
import { endExpired, playRounds } from "./time.ts";

const ROUNDING_ERROR = 1e-6;

export function rest(play: RuleContext, { hours, casters, woken = [] }: StepOf<"rest">): Refusal {
  const own = (caster: Caster): number | undefined => woken.find((entry) => entry.caster === caster.id)?.hours;
  const chosen = (caster: Caster): boolean => (casters ? casters.includes(caster.id) : !caster.foe);
  const secondsOf = (caster: Caster): number => Math.floor((own(caster) ?? hours) * HOUR + ROUNDING_ERROR);
  const resting = play.state.casters.filter((caster) => chosen(caster) || own(caster) !== undefined);
  // Only the party's rest moves the clock: a foe's would tell the players that someone is there.
  const longest = Math.max(0, ...resting.filter(({ foe, mark }) => !foe && mark !== "dead").map(secondsOf));
  const { clock, fight, settings } = play.state;
  const refusal =
    (fight && longest > 0 ? endFight(play) : undefined) ??
    // The night's ticks and upkeep come before the morning's mana.
    (longest > 0 ? playRounds(play, () => clock + longest, clock, longest) : undefined);
  if (refusal) return refusal;
  for (const caster of resting) {
    const { id, mark, mp, maxMp } = play.now(caster);
    if (mark === "dead") {
      play.emit({ type: "Unaffected", caster: id, why: "dead-rest" });
      continue;
    }
    const seconds = secondsOf(caster);
    const full = seconds >= HOUSE.number(settings, "full-rest");
    play.emit({ type: "Rested", caster: id, seconds, full, regained: full ? maxMp - mp : 0 });
    if (full) wake(play, caster);
    const healing = Math.floor(seconds / DAY) * HOUSE.number(settings, "healing-per-day");
    if (healing > 0 && play.now(caster).hp < caster.maxHp) heal(play, caster, healing, "natural");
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
