// A refusal's fix, in the command line's words.
import type { Fault, Fix } from "@castlog/core";

function printFix(fix: Fix): string {
  switch (fix.type) {
    case "force":
      return "The GM can force it with --force.";
    case "give":
      return fix.example === undefined
        ? `Add --${fix.option}.`
        : `Add --${fix.option}, as in --${fix.option} ${fix.example}.`;
    case "raise":
      return `Raise the maximum with --${fix.option}.`;
    case "make-table":
      return "Make one with: castlog new NAME --rules d100";
    case "load-ruleset":
      return "To play on, load them with --ruleset FILE.";
    case "start-fight":
      return "Start one with: fight. Or move time with: pass 1r";
    case "unarchive":
      return "To play on, restore it: castlog archive --restore";
  }
}

/** The message, and then what to type to put it right. */
export function printFault({ message, fix, remedy }: Fault): string {
  if (remedy) return `${message} To pay that, add --${remedy.field} ${remedy.value}.`;
  return fix ? `${message} ${printFix(fix)}` : message;
}
