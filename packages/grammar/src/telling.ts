// Words for the whole table, or for some seats alone.

import { merged } from "@castlog/core";
import type { Option } from "./line.ts";
import { rulingOf } from "./options.ts";
import type { Verb } from "./verb.ts";
import { orderFor, ordering, valued } from "./verb.ts";

const to = (help: string): Option => valued("to", "CASTER", help, true);

export const TELLING: readonly Verb[] = [
  {
    usage: "say TEXT...",
    help: "Put a line in everyone's log, or whisper it",
    example: 'say "You hear breathing" --to Mira',
    options: [to("Whisper it to this seat, or to this caster's. A player whispers --to GM")],
    order(line) {
      const [text, to] = [line.args.join(" "), line.all("to")];
      return orderFor(to.length ? { type: "whisper", text, to } : { type: "say", text });
    },
  },
  {
    usage: "share N",
    help: "Show a secret ruling to some seats. They then answer their own rolls in it",
    example: "share 14 --to Tobin",
    options: [to("A seat, or a caster that a seat plays")],
    order: (line) => ordering(merged({ type: "share", to: line.all("to") }, { ruling: rulingOf(line.arg(0)) })),
  },
];
