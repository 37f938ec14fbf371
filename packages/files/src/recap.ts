// A whole story as Markdown: all that happened, and then how each caster fared.

import {
  byId,
  type CasterId,
  conditionsOf,
  isChecked,
  isEvent,
  nameOfActive,
  type Seen,
  type SharedEvent,
  type State,
  series,
} from "@castlog/core";
import type { Entry, Story } from "@castlog/protocol";
import { badges, bodyOf, isDown, marksRound, nameIn, outcomeIn, Recap } from "@castlog/protocol";
import { escaped, tableOf } from "./markdown.ts";
import type { Printer } from "./printer.ts";

/** A recap tells the play, not the bookkeeping. */
const PLAY: readonly SharedEvent["type"][] = [
  "CastDeclared",
  "CheckDeclared",
  "DamageTaken",
  "Healed",
  "Rested",
  "Marked",
  "Noted",
  "Said",
  "VisibilityChanged",
  "CasterRemoved",
  "ManaGained",
  "FightStarted",
  "EffectBegan",
  "BearerFreed",
  "EffectEnded",
];

/** That a foe has come to the table is not play, but a change in how it looks is, and so are secret wounds. */
const isNews = ({ masked = [], casters = [] }: Seen, before: State): boolean =>
  masked.some(({ id }) => byId(before.masked, id)) ||
  casters.some(({ id, hp }) => hp !== (byId(before.casters, id)?.hp ?? hp));

function isPlay({ events }: Entry, before: State): boolean {
  return events.some(
    (event) =>
      PLAY.some((type) => type === event.type) ||
      "change" in event ||
      isChecked(event) ||
      (isEvent(event, "Seen") && isNews(event, before)),
  );
}

/** Sets each fight and its rounds apart, and says at its end who fell in it. */
class Fights {
  private readonly fallen = new Set<string>();
  /** A round in which nothing happens gets no heading. */
  private heading = "";

  around(line: string, before: State, after: State): string {
    const [was, is] = [before.fight, after.fight];
    for (const { caster } of was?.order ?? [])
      if (isDown(after, caster) && !isDown(before, caster)) this.fallen.add(nameIn(after, caster) ?? "");
    if (is && marksRound(before, after)) this.heading = `\n#### ${was ? `Round ${is.round}` : "A fight"}\n\n`;
    const told = line && this.heading + line;
    if (told || !is) this.heading = "";
    if (is || !was) return told;
    const toll = escaped(series([...this.fallen], "and", 20)) || "Nobody";
    this.fallen.clear();
    return `${told}\n**The fight ends in round ${was.round}. ${toll} fell.**\n\n`;
  }
}

function lineOf({ rules }: Story, entry: Entry, before: State): string {
  const session = entry.events.find((event) => isEvent(event, "SessionStarted"));
  if (session) return `\n### ${escaped(session.name)}\n\n`;
  if (!isPlay(entry, before)) return "";
  const outcome = outcomeIn(rules, entry.events);
  const lead = outcome?.tone === "great" || outcome?.tone === "dire" ? `**${outcome.label}!** ` : "";
  const reasons = (entry.revisions ?? []).flatMap(({ action, reason }) =>
    action === "amend" && reason ? ` *The GM ruled: ${escaped(reason.trim())}*` : [],
  );
  return `- \\#${entry.ruling} ${lead}${escaped(bodyOf(entry.report))}${reasons.join("")}\n`;
}

function standingIn({ rules }: Story, state: State): string {
  const borne = (id: CasterId): string[] => conditionsOf(state, id).map((active) => nameOfActive(state, active));
  const rows = [
    ...state.casters.map((caster) => [
      caster.name,
      `${caster.hp} of ${caster.maxHp}`,
      caster.maxMp ? `${caster.mp} of ${caster.maxMp}` : "",
      [...badges(rules, state, caster), ...borne(caster.id)].join(", "),
    ]),
    ...state.masked.map(({ id, name, health }) => [name, health, "", borne(id).join(", ")]),
  ];
  return rows.length ? `\n## Where we left off\n\n${tableOf([["Caster", "HP", "MP", "Standing"], ...rows])}` : "";
}

export function recapPrinter(story: Story): Printer {
  const recap = new Recap(story.rules, story.start);
  const fights = new Fights();
  let told = false;
  return {
    start: `# ${escaped(story.title)}\n\n## What happened\n\n`,
    page(entries) {
      let lines = "";
      for (const entry of entries) {
        const before = recap.state;
        recap.add(entry);
        lines += fights.around(lineOf(story, entry, before), before, recap.state);
      }
      told ||= lines !== "";
      return lines;
    },
    end() {
      const fared = recap.tallies.length ? `\n## How each caster fared\n\n${tableOf(recap.table())}` : "";
      return `${told ? "" : "Nothing yet.\n"}${fared}${standingIn(story, recap.state)}`;
    },
  };
}
