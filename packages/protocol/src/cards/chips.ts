// What a ruling did to each caster, in a few words each.

import type { EventOf } from "@castlog/core";
import {
  type Active,
  byId,
  type Caster,
  type CasterId,
  type Chip,
  conditionsOf,
  type Description,
  type Event,
  inputOf,
  isDeclaration,
  isEvent,
  type MaskedCaster,
  nameOfActive,
  type State,
  sum,
} from "@castlog/core";
import type { Clause } from "../sentences/narration.ts";
import { kindOfCondition, nameIn } from "../sentences/standing.ts";
import { isTick } from "../sentences/ticks.ts";
import type { Happening } from "../views/gist.ts";
import { castersIn } from "../views/involved.ts";

const withSign = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

type Kind = Chip["kind"];

/** A chip is as loud as the loudest of its parts. */
const LOUDNESS: readonly Kind[] = ["plain", "help", "harm", "alarm"];

type Part = readonly [text: string, kind: Kind];

/** The ruling's own damage to this caster, as against that of a condition's tick. */
export const hitsOn = (events: readonly Event[], id: CasterId): EventOf<"DamageTaken">[] =>
  events
    .filter((event) => isEvent(event, "DamageTaken"))
    .filter(({ caster, condition }) => caster === id && !condition);

/** `ticks` name the conditions that did it. They come before any mana that was gained, which is not their doing. */
function poolParts(old: Caster, now: Caster, own: readonly Clause[], ticks: readonly Part[]): Part[] {
  const hits = own.map(({ event }) => event).filter((event) => isEvent(event, "DamageTaken"));
  const warded = sum(hits.map(({ absorbed = 0 }) => absorbed));
  const overkill = sum(hits.map(({ amount, lost }) => amount - lost)) - warded;
  const [hp, mp] = [now.hp - old.hp - overkill, now.mp - old.mp];
  const parts: Part[] = [];
  if (warded) parts.push([`${warded} warded`, "plain"]);
  if (now.fallen && !old.fallen) parts.push([`${withSign(hp)}, falls`, "alarm"]);
  else if (hp) parts.push([`${withSign(hp)} → ${now.hp}`, hp < 0 ? "harm" : "help"]);
  if (old.fallen && !now.fallen) parts.push(["is up again", "help"]);
  if (mp < 0) parts.push([`${withSign(mp)} MP`, "plain"]);
  parts.push(...ticks);
  if (mp > 0) parts.push([`${withSign(mp)} MP`, "help"]);
  if (now.mark !== old.mark) parts.push(now.mark ? [now.mark, "alarm"] : ["is fine", "help"]);
  return parts;
}

function maskParts(old: MaskedCaster, { health }: MaskedCaster): Part[] {
  if (health === old.health) return [];
  return [health === "down" ? ["falls", "alarm"] : [health, health === "unhurt" ? "help" : "harm"]];
}

function eventPart({ event, text, brief, alarm }: Clause): Part | undefined {
  if (brief) return [brief, alarm ? "alarm" : "plain"];
  if (isEvent(event, "EffectResisted")) return ["resists", "plain"];
  if (isEvent(event, "CasterRemoved")) return ["leaves", "plain"];
  if (isEvent(event, "Rested") && !event.full) return ["rests too briefly", "plain"];
  if (isEvent(event, "Unaffected")) return ["not affected", "plain"];
  if (isEvent(event, "Healed") && event.gained === 0 && !event.condition) return ["gains no HP", "plain"];
  return isEvent(event, "Described")
    ? [event.text, "plain"]
    : isEvent(event, "ChargeSpent")
      ? [text, "plain"]
      : undefined;
}

/** The conditions that a caster bears at one table and not at the other. */
function onlyAt(state: State, other: State, id: CasterId): Active[] {
  if (state.active === other.active) return [];
  return conditionsOf(state, id).filter((active) => !byId(other.active, active.id)?.targets.includes(id));
}

function partsOf(id: CasterId, before: State, after: State, own: readonly Clause[]): Part[] {
  const [old, now] = [byId(before.casters, id), byId(after.casters, id)];
  const [oldMask, mask] = old ? [] : [byId(before.masked, id), byId(after.masked, id)];
  const ticked = own.flatMap(({ event }) => (isTick(event) ? (nameIn(before, event.condition) ?? []) : []));
  const ticks = [...new Set(ticked)].map((name): Part => [`by ${name}`, "plain"]);
  const pools = old && now ? poolParts(old, now, own, ticks) : oldMask && mask ? maskParts(oldMask, mask) : [];
  const told = own.map(eventPart).filter((part) => part !== undefined);
  const gained = onlyAt(after, before, id).map(
    (active): Part => [nameOfActive(after, active), kindOfCondition(active)],
  );
  const said = [...told, ...gained];
  const ended = onlyAt(before, after, id)
    .map((active) => nameOfActive(before, active))
    .filter((name) => !said.some(([text]) => text.endsWith(name)));
  const isResistance = ([text]: Part): boolean => text === "resists";
  return [
    ...said.filter(isResistance),
    ...pools,
    ...said.filter((part) => !isResistance(part)),
    ...ended.map((name): Part => [`${name} ends`, "plain"]),
  ];
}

/** Those who bear a condition at one of these tables and not at the other. An event that ends one does not name them. */
const bearersChanged = (before: State, after: State): CasterId[] =>
  before.active === after.active
    ? []
    : [
        ...before.active.filter((one) => !after.active.includes(one)),
        ...after.active.filter((one) => !before.active.includes(one)),
      ].flatMap(({ targets }) => targets);

const MOST_CHIPS = 40;

export function chipsOf(rules: Description, { before, after, events }: Happening, all: readonly Clause[]): Chip[] {
  const chips: Chip[] = [];
  const nameOf = (id: CasterId): string => nameIn(after, id) ?? nameIn(before, id) ?? "Someone";
  for (const caster of new Set([...castersIn(events), ...bearersChanged(before, after)])) {
    if (chips.length >= MOST_CHIPS) break;
    const own = all.filter((clause) => clause.caster === caster);
    const parts = partsOf(caster, before, after, own);
    if (parts.length === 0) continue;
    chips.push({
      caster,
      name: nameOf(caster),
      text: parts.map(([text]) => text).join(", "),
      kind: LOUDNESS.findLast((kind) => parts.some((part) => part[1] === kind)) ?? "plain",
      halvable: isHalvable(events, caster) || undefined,
    });
  }
  // An initiative is given by a ruling of its own, so its chip would never go away.
  for (const event of events)
    if (isEvent(event, "RollAwaited") && event.kind !== "initiative" && chips.length < MOST_CHIPS) {
      const text = `${inputOf(rules, event.kind)?.label ?? event.kind} awaited`;
      chips.push({ caster: event.caster, name: nameOf(event.caster), text, kind: "awaited" });
    }
  return chips;
}

/** Of a cast, only a target has a share, or one whom a benefit or a side effect made it reach. What its caster takes is backlash. */
export function isHalvable(events: readonly Event[], id: CasterId): boolean {
  const declared = events.find(isDeclaration);
  const isReached = (event: Event): boolean => isEvent(event, "Described") && event.on?.includes(id) === true;
  const hasShare = !declared || declared.targets?.includes(id) === true || events.some(isReached);
  return hasShare && hitsOn(events, id).some(({ amount }) => amount > 0);
}
