// The commands that read and write files. Their work loads only when one of them runs.
import type { Command } from "../command.ts";

export const exporting: Command = {
  usage: "export [casters|effects|creatures|encounters]",
  help: "Write the log, a recap or a replay page; the casters, the book or the bestiary, as CSV; or one caster",
  example: "export --format md --session last --out recap.md",
  options: [
    {
      flag: "format",
      value: "FORMAT",
      help: "By default that of --out, or jsonl",
      choices: ["jsonl", "md", "csv", "html"],
    },
    { flag: "session", value: "SESSION", help: "Only this session: its name, its number, or `last`" },
    { flag: "full", help: "A recap tells all the play, with its numbers, and how each caster fared" },
    { flag: "caster", value: "CASTER", help: "Only this caster, with its Effects, as a .json file for another table" },
    { flag: "secrets", help: "Put the GM's secrets into a recap or a page" },
    { flag: "out", value: "FILE", help: "Where to write it; by default, standard output" },
    { flag: "yes", help: "Write over that file if it exists" },
  ],
  run: async (context, line) => (await import("../exporting.ts")).exportTo(context, line),
};

export const importing: Command = {
  usage: "import FILE...",
  help: "Make a table from an export, or bring casters, Effects and a bestiary in from CSV, TSV, xlsx or a caster's file",
  example: "import effects.csv casters.csv",
  options: [
    { flag: "name", value: "NAME", help: "Another name for the new table" },
    { flag: "yes", help: "Do not ask before importing a spreadsheet" },
    { flag: "match", help: "Casters also forget Effects, and are shown or hidden, as the spreadsheet says" },
    { flag: "skills", help: "Read a sheet's other columns of numbers as skills" },
    { flag: "dry-run", help: "Only preview" },
  ],
  run: async (context, line) => (await import("../importing.ts")).importFrom(context, line),
};

export const replay: Command = {
  usage: "replay FILE",
  help: "Show how an exported table ends, or go through it. It needs no store",
  example: "replay friday.jsonl --step",
  options: [
    { flag: "at", value: "N", help: "Stop after ruling N" },
    { flag: "step", help: "One ruling for each press of Enter" },
    { flag: "rounds", help: "With --step, one round of a fight for each press" },
    { flag: "play", help: "Tell the rulings one after another" },
    { flag: "speed", value: "N", help: "Rulings a second for --play; by default 2" },
  ],
  run: async (context, line) => (await import("../replaying.ts")).replay(context, line),
};

export const verify: Command = {
  usage: "verify [FILE]",
  help: "Check the table or an export: its integrity, its dice, and where today's rules would differ",
  example: "verify friday.jsonl",
  run: async (context, line) => (await import("../replaying.ts")).verify(context, line),
};

export const move: Command = {
  usage: "move",
  help: "Move the table and its seats to another store, and check the copy. The old one is archived",
  example: "move --to-nats nats://localhost:4222",
  options: [
    { flag: "to-nats", value: "URL", help: "To NATS" },
    { flag: "to-data", value: "DIR", help: "To SQLite, in this folder" },
  ],
  run: async (context, line) => (await import("../moving.ts")).move(context, line),
};

export const backup: Command = {
  usage: "backup [FILE]",
  help: "Copy every table and seat into one file. It is safe while a server runs",
  example: "backup friday.db",
  options: [{ flag: "yes", help: "Write over that file if it exists" }],
  run: async (context, line) => (await import("../backup.ts")).backup(context, line),
};

export const restore: Command = {
  usage: "restore FILE",
  help: "Bring back the tables of a backup that the store lacks, with their seats. It never writes over a table",
  example: "restore friday.db --data new-folder",
  run: async (context, line) => (await import("../backup.ts")).restore(context, line),
};
