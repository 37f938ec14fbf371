// From a ruling's events to its card.
import {
  type Card,
  type Chip,
  type Description,
  type Event,
  isChecked,
  isDeclaration,
  isEvent,
  isShared,
  isVerdict,
  type SharedEvent,
  series,
  type Tone,
} from "@castlog/core";
import type { Clause } from "../sentences/narration.ts";
import type { Report } from "../sentences/report.ts";
import { nameIn } from "../sentences/standing.ts";
import { outcomeIn } from "../views/chances.ts";
import { marksRound } from "../views/fights.ts";
import type { Happening } from "../views/gist.ts";
import { mainOf } from "../views/gist.ts";
import { castersIn } from "../views/involved.ts";
import { chipsOf } from "./chips.ts";

const PLAY: readonly SharedEvent["type"][] = [
  "CastDeclared",
  "CheckDeclared",
  "DiceRolled",
  "DamageTaken",
  "Healed",
  "ManaSpent",
  "Marked",
  "Rested",
  "EffectBegan",
  "EffectEnded",
  "BearerFreed",
];

/** An import has many of these, and its headline tells only the first. */
const isNew = ({ type }: Event): boolean => type === "CasterAdded" || type.endsWith("Defined");

/** Players learn of some play only by how the table then looks. */
const isPlay = (event: Event): boolean => !isShared(event) || PLAY.includes(event.type) || event.type === "Seen";

function dividerOf({ before, after }: Happening): string | undefined {
  if (after.sessions.length > before.sessions.length) return after.sessions.at(-1)?.name;
  if (!marksRound(before, after)) return undefined;
  return after.fight ? `Round ${after.fight.round}` : "The fight ends";
}

function titleOf({ before, after, events }: Happening, main: Clause | undefined): string | undefined {
  if (!main?.text) return undefined;
  const { event, text, lead, named, who } = main;
  if (isEvent(event, "TurnBegan")) return `${who} is up`;
  if (isChecked(event) && event.masked)
    return `${who} ${events.some(({ type }) => type === "DamageTaken") ? "attacks" : "makes a check"}`;
  if (lead) return lead.endsWith(":") ? lead.slice(0, -1) : undefined;
  const hit =
    isEvent(event, "DamageTaken") && !event.condition
      ? castersIn(events.filter(({ type }) => type === event.type))
      : [];
  const names = [...new Set(hit)].map((id) => nameIn(after, id) ?? nameIn(before, id) ?? "someone");
  if (names.length > 1) return `${series(names, "and", 4)} take damage`;
  return named ? text : `${who}: ${text}`;
}

/** The plain outcomes of a cast and of an attack have words of their own. The rare ones keep the ruleset's. */
function verdictOf(declared: Event | undefined, { label, tone }: { label: string; tone: Tone }): string {
  if (!declared || (tone !== "good" && tone !== "bad")) return label;
  if (isEvent(declared, "CastDeclared")) return tone === "good" ? "Works" : "Fails";
  return isEvent(declared, "CheckDeclared") && declared.targets ? (tone === "good" ? "Hit" : "Miss") : label;
}

function rollOf(
  rules: Description,
  events: readonly Event[],
  all: readonly Clause[],
): Pick<Card, "die" | "against" | "verdict" | "tone"> {
  const rolled = events.find((event) => isEvent(event, "DiceRolled"));
  if (rolled) return { die: String(rolled.total) };
  const { die, against, text, event } = all.find((clause) => isVerdict(clause.event)) ?? {};
  const outcome = text && outcomeIn(rules, events);
  if (!event || !outcome) return {};
  const verdict = verdictOf(events.find(isDeclaration), outcome);
  return { die, against: die && against !== undefined ? String(against) : undefined, verdict, tone: outcome.tone };
}

/** `all` are the ruling's clauses, and `report` is what was made of them. */
export function cardOf(rules: Description, happening: Happening, all: readonly Clause[], report: Report): Card {
  const { before, events } = happening;
  const mainEvent = mainOf(before, events);
  const main = all.find(({ event }) => event === mainEvent);
  const chips = events.some(isPlay) ? chipsOf(rules, happening, all) : [];
  const roll = rollOf(rules, events, all);
  const isWords = mainEvent?.type === "Said" || mainEvent?.type === "Noted";
  const isLoud = chips.length > 0 || (roll.die ?? roll.verdict) !== undefined || events.some(isDeclaration);
  const title = isLoud || mainEvent?.type === "TurnBegan" ? titleOf(happening, main) : undefined;
  const hasActor =
    main?.caster !== undefined && !main.lead && (mainEvent?.type !== "DamageTaken" || chips.length === 1);
  return {
    weight: isLoud ? "play" : isWords ? "words" : "quiet",
    title:
      title ??
      (report.outcomes.length && events.filter(isNew).length > 1 ? `${report.headline}, and more` : report.headline),
    chips,
    actor: hasActor && main.caster ? { id: main.caster, name: main.who ?? "" } : undefined,
    die: roll.die,
    against: roll.against,
    verdict: roll.verdict,
    tone: roll.tone,
    divider: dividerOf(happening),
  };
}

/** What a card had that its corrected version lacks: "31 Hit; Goblin −11, falls". */
export function formerly(was: Card, now: Card): string | undefined {
  const isKept = (chip: Chip): boolean =>
    now.chips.some(({ caster, text }) => caster === chip.caster && text === chip.text);
  const roll = ({ die, verdict }: Card): string => [die, verdict].filter(Boolean).join(" ");
  const lost = [
    ...(roll(was) && roll(was) !== roll(now) ? [roll(was)] : []),
    ...was.chips.filter((chip) => !isKept(chip)).map(({ name, text }) => `${name} ${text}`),
  ];
  return lost.slice(0, 6).join("; ") || (was.title === now.title ? undefined : was.title);
}
