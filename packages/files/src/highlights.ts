// A recap to post: the moments of a story that mattered most, in their order and in few words. It has no arithmetic.

import { fold, isEvent, type State } from "@castlog/core";
import type { Story } from "@castlog/protocol";
import { escaped } from "./markdown.ts";
import type { Moment, Scene } from "./moments.ts";
import { momentsIn, WEIGHTS } from "./moments.ts";
import type { Printer } from "./printer.ts";

const MOST_CHARACTERS = 2000;
const LONGEST_LINE = 200;
/** No more than this many lines can fit, so no others need to be kept. */
const MOST_KEPT = 400;

const shortened = (text: string): string => {
  const letters = [...text];
  return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join("")}…` : text;
};

function lineOf(scene: Scene, told: Set<string>): Moment | undefined {
  const session = scene.entry.events.find((event) => isEvent(event, "SessionStarted"));
  if (session) return { text: `\n**${escaped(session.name)}**\n\n`, weight: WEIGHTS.session };
  const moments = momentsIn(scene, told);
  if (moments.length === 0) return undefined;
  // A line that starts like a heading or a list would become one.
  const text = escaped(shortened(moments.map((one) => one.text).join(" "))).replace(/^(\d*)([#+\-.)])/, "$1\\$2");
  return { text: `- ${text}\n`, weight: Math.max(...moments.map(({ weight }) => weight)) };
}

type Line = Moment & { readonly index: number };

/** Among equals, steps of the golden ratio spread the choice evenly over the story. */
const spread = ({ index }: Line): number => (index * 0.618034) % 1;
const best = (lines: readonly Line[]): Line[] =>
  lines.toSorted((a, b) => b.weight - a.weight || spread(a) - spread(b)).slice(0, MOST_KEPT);

function fitting(lines: readonly Line[], room: number): Line[] {
  let left = room;
  const fits = ({ text }: Line): boolean => {
    if (text.length > left) return false;
    left -= text.length;
    return true;
  };
  return best(lines).filter(fits);
}

/** Sessions are headings only where there are few enough to leave room for what happened in them. */
const MOST_HEADINGS = 6;

export function highlightsPrinter({ title, rules, start: first }: Story): Printer {
  const start = `**${escaped(shortened(title))}**\n\n`;
  const told = new Set<string>();
  const headings: Line[] = [];
  let [state, lines, index]: [State, Line[], number] = [first, [], 0];
  return {
    start,
    page(entries) {
      for (const entry of entries) {
        const before = state;
        state = fold(before, entry.events, entry);
        const line = lineOf({ rules, entry, before, after: state }, told);
        if (line) (line.weight === WEIGHTS.session ? headings : lines).push({ ...line, index: index++ });
      }
      lines = best(lines);
      return "";
    },
    end() {
      const shown = headings.length > 1 && headings.length <= MOST_HEADINGS ? headings : [];
      const chosen = fitting([...shown, ...lines], MOST_CHARACTERS - start.length).sort((a, b) => a.index - b.index);
      return lines.length
        ? chosen
            .map(({ text }) => text)
            .join("")
            .replace(/^\n/, "")
        : "Nothing has happened yet.\n";
    },
  };
}
