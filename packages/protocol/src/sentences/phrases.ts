// Each shared event in words.

import type { EventOf, Seen, SharedEvent } from "@castlog/core";
import {
  byId,
  type Caster,
  type CasterId,
  casterOf,
  chargesOf,
  declaredIn,
  type Field,
  inputOf,
  plural,
  printDuration,
  printField,
  reasonInWords,
  series,
  settingFields,
  signed,
  totalsOf,
  type Value,
} from "@castlog/core";
import { began, ended, endedUnseen } from "./condition-phrases.ts";
import { casterChanges, effectChanges } from "./differences.ts";
import { fightPhrase, orderSeen } from "./fight-phrases.ts";
import { printEffect, printLearning, printTwists } from "./parts.ts";
import { promptOf } from "./prompts.ts";
import type { Moment, Wording } from "./wording.ts";
import { listed, said } from "./wording.ts";

const pools = ({ hp, maxHp, mp, maxMp }: Caster): string => `HP ${hp}/${maxHp}${maxMp ? `, MP ${mp}/${maxMp}` : ""}`;

const thrown = ({ dice, faces, total }: { dice: string; faces?: readonly number[]; total: number }): string =>
  `${dice}${faces?.length && faces.length <= 12 ? ` [${faces.join(",")}]` : ""}: ${total}`;

const settingNow = (field: Field, value: Value | undefined): string =>
  `The setting "${field.label}" is now ${printField(field, value)}`;

export function phrase(event: SharedEvent, moment: Moment): Wording {
  const { rules, reasons, before, after, name } = moment;
  const caster = casterOf(event);
  const who = caster === undefined ? "" : name(caster);
  const label = (kind: string): string => inputOf(rules, kind)?.label ?? kind;
  switch (event.type) {
    case "SettingChanged": {
      const field = settingFields(rules).find(({ key }) => key === event.key);
      if (event.masked) return said(`The GM has set "${field?.label ?? event.key}"`);
      return said(field ? settingNow(field, event.value) : `The setting ${event.key} is now ${event.value}`);
    }
    case "CasterAdded": {
      const { added } = event;
      return listed(
        "New at the table:",
        `${added.name} (${pools(added)}${added.visibility === "open" ? "" : `, ${added.visibility}`})`,
      );
    }
    case "CasterAdjusted":
      return {
        ...said(`${who} is adjusted: ${changesOf(event.caster, moment).join(", ") || "no change"}`),
        totalled: true,
      };
    case "CasterRemoved":
      return said(`${who} leaves the table`, `${who} stays`);
    case "VisibilityChanged":
      return said(`${who} is now ${event.visibility}`);
    case "EffectDefined": {
      const { defined } = event;
      const old = byId(before.effects, defined.id);
      if (!old) return listed("New in the book:", `${defined.name} (${printEffect(rules, defined, name)})`);
      return said(`${old.name} is rewritten: ${effectChanges(rules, after, old, defined).join(", ") || "no change"}`);
    }
    case "EffectRemoved":
      return said(`${name(event.effect)} leaves the book`);
    case "EffectLearned": {
      const how = [...printLearning(rules, event.sheet), ...(event.forced ? ["forced"] : [])];
      return listed(`${who} learns`, `${name(event.effect)}${how.length ? ` (${how.join(", ")})` : ""}`);
    }
    case "EffectForgotten":
      return listed(`${who} forgets`, name(event.effect));
    case "CastDeclared": {
      const on = event.targets ? ` on ${series(event.targets.map(name))}` : "";
      const how = [
        event.extra && `with ${event.extra} extra MP`,
        event.more && `amount ${signed(event.more)}`,
        event.forced && "forced by the GM",
        event.free && "cost waived",
      ];
      return said(
        [`${who} ${event.automatic ? "uses" : "casts"} ${name(event.effect)}${on}`, ...how].filter(Boolean).join(", "),
      );
    }
    case "CheckDeclared": {
      const { skill, targets } = event;
      if (targets) return said(`${who} attacks ${series(targets.map(name))}${skill ? ` with ${skill}` : ""}`);
      return said(skill ? `${who} rolls ${skill}` : `${who} makes a check`);
    }
    case "ManaSpent":
      return event.condition
        ? { text: `keeps ${name(event.condition)} up`, undone: "no upkeep" }
        : { text: `pays ${event.amount} MP`, quiet: true };
    case "ManaGained":
      return said(`${who} regains ${event.gained}${event.gained < event.amount ? ` of ${event.amount}` : ""} MP`);
    case "ChargeSpent": {
      const user = byId(after.casters, event.caster);
      return {
        text: `${plural((user && chargesOf(user, event.effect)?.left) ?? 0, "charge")} left`,
        undone: "no charge spent",
      };
    }
    case "Recharged":
      return said(`${who}'s ${name(event.effect)} is recharged`);
    case "AmountRolled":
      if (event.condition) return { text: "" };
      return { text: `${event.of} ${thrown(event)}`, physical: event.physical && [flagOf(event, moment)] };
    case "DiceRolled":
      return said(`Rolled ${thrown(event)}`);
    case "EffectResisted":
      return said(`${who} resists`, `${who} does not resist`);
    case "Unaffected":
      return said(`${who} is not affected: ${reasonInWords(reasons, event.why)}`);
    case "EffectBegan":
      return began(event, moment);
    case "BearerFreed":
    case "EffectEnded":
      return ended(event, moment);
    case "RoundReached":
    case "WardUsed":
    case "Retimed":
    case "OrderLeft":
    case "FightUnderway":
    case "TurnEnded":
      return { text: "" };
    case "CreatureDefined":
    case "EncounterDefined":
    case "BestiaryRemoved":
    case "FightStarted":
    case "InitiativeGiven":
    case "OrderJoined":
    case "TurnBegan":
    case "FightEnded":
      return fightPhrase(event, moment);
    case "DamageTaken": {
      const { amount, kind, absorbed, condition } = event;
      const source = condition === undefined ? event.source : name(condition);
      const warded = absorbed ? `, ${absorbed === amount ? "all" : absorbed} of it warded off` : "";
      return said(
        `${who} takes ${amount} ${kind ? `${kind} ` : ""}damage${source ? ` from ${source}` : ""}${warded}`,
        `${who} takes no damage${condition === undefined ? "" : ` from ${source}`}`,
      );
    }
    case "Healed": {
      const short = event.gained < event.amount ? ` of ${event.amount}` : "";
      const why = short && `: ${event.limit === undefined ? "now at full HP" : reasonInWords(reasons, event.limit)}`;
      return said(
        `${who} heals ${event.gained}${short} (${event.condition ? name(event.condition) : event.kind})${why}`,
      );
    }
    case "Fell":
      return said(`${who} falls`, `${who} does not fall`);
    case "Recovered":
      return said(`${who} is above 0 HP again`, `${who} does not get up here`);
    case "Marked":
      return said(`${who} is marked ${event.mark ?? "fine"}`);
    case "Rested": {
      const mp = byId(after.casters, event.caster)?.mp ?? 0;
      const lead = `${event.full ? "A full rest" : "Too short a rest"} of ${printDuration(event.seconds)}:`;
      return listed(lead, event.regained ? `${who} (MP ${mp - event.regained} → ${mp})` : who);
    }
    case "TimePassed":
      return said(
        `Time moves ${event.rounds === undefined ? printDuration(event.seconds) : plural(event.rounds, "round")}`,
      );
    case "RollAwaited":
      return said(
        `Waiting for ${event.owner === "gm" ? "the GM" : who}: ${promptOf(rules, before, event, name)}`,
        `${who}'s ${label(event.kind)} is no longer awaited`,
      );
    case "RollClosed":
      return { text: event.kind === "initiative" ? "" : `the open ${label(event.kind)} is closed`, undone: "" };
    case "RollWaived":
      return { text: `the ${label(event.kind)} is waived` };
    case "DieUnused":
      return {
        text: `the ${label(event.kind)} of ${event.answer.faces?.join(",")} was not needed, and is kept`,
        undone: "",
      };
    case "Described":
      return { text: `${label(event.kind)}: ${event.text}${printTwists(event, name)}` };
    case "SessionStarted":
      return said(`A session begins: ${event.name}`);
    case "Said":
      return said(`${event.by ?? "The GM"} says: ${event.text}`);
    case "Noted":
      return said(`GM's note: ${event.text}`);
    case "Seen":
      return { ...said(printSeen(event, moment).join(". ")), totalled: true };
  }
}

/** The option by which these dice were entered. An Effect's first dice are its `amount`. */
function flagOf({ of }: EventOf<"AmountRolled">, { rules, before, events }: Moment): string {
  const effect = byId(before.effects, declaredIn(events)?.effect);
  const { kind = "amount" } = totalsOf(effect ?? {}).find((total) => total.of === of) ?? {};
  return inputOf(rules, kind)?.flag ?? kind;
}

function changesOf(id: CasterId, { rules, before, after }: Moment): string[] {
  const [old, now] = [byId(before.casters, id), byId(after.casters, id)];
  return old && now ? casterChanges(rules, old, before, now, after) : [];
}

function printSeen(
  { gone = [], casters = [], masked = [], effects = [], sessions, settings, clock }: Seen,
  moment: Moment,
): string[] {
  const { rules, before, after, name } = moment;
  const left = gone.filter((id) => !byId(before.effects, id)).map(name);
  const alike = new Map<string, string[]>();
  for (const maskOf of masked) {
    const how = `${byId(before.masked, maskOf.id) ? "" : "is here, and "}looks ${maskOf.health}`;
    alike.set(how, [...(alike.get(how) ?? []), maskOf.name]);
  }
  return [
    ...casters.map((caster) =>
      byId(before.casters, caster.id)
        ? `${name(caster.id)}: ${changesOf(caster.id, moment).join(", ") || "no change"}`
        : `${caster.name} is here (${pools(caster)})`,
    ),
    ...[...alike].map(
      ([how, names]) =>
        `${series(names)} ${names.length > 1 ? how.replace("is here", "are here").replace("looks", "look") : how}`,
    ),
    ...(before.active === after.active ? [] : endedUnseen(moment)),
    ...(left.length ? [`${series(left)} ${left.length > 1 ? "are" : "is"} gone from view`] : []),
    ...effects.flatMap((effect) => {
      const old = byId(before.effects, effect.id);
      return old ? `${old.name} is rewritten: ${effectChanges(rules, after, old, effect).join(", ")}` : [];
    }),
    ...(sessions ? [`A session begins: ${sessions.at(-1)?.name}`] : []),
    ...orderSeen(moment),
    ...settingFields(rules).flatMap((field) =>
      settings && settings[field.key] !== before.settings[field.key] ? settingNow(field, settings[field.key]) : [],
    ),
    ...(clock === undefined ? [] : [`Time moves ${printDuration(clock - before.clock)}`]),
  ];
}
