// Where the table is: in a folder, in NATS, or behind a link.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { connect, parseLink, realWorld } from "@castlog/client";
import type { Ruleset } from "@castlog/core";
import { invalid, must, RULESETS } from "@castlog/core";
import type { Line, Option } from "@castlog/grammar";
import { printFault } from "@castlog/grammar";
import type { Store } from "@castlog/host";
import { Host, needsRules, openLobby } from "@castlog/host";
import type { Lobby, Table, View } from "@castlog/protocol";
import envPaths from "env-paths";
import * as E from "fp-ts/lib/Either.js";
import { warn } from "./terminal.ts";

export const GLOBAL_OPTIONS: readonly Option[] = [
  { flag: "table", value: "NAME", help: "Which table (CASTLOG_TABLE); by default, the last one used" },
  { flag: "data", value: "DIR", help: "The folder of the SQLite store (CASTLOG_DATA)" },
  { flag: "nats", value: "URL", help: "Use NATS as the store (CASTLOG_NATS)" },
  { flag: "link", value: "LINK", help: "Take a seat on a running server (CASTLOG_LINK)" },
  { flag: "ruleset", value: "FILE", help: "Load a ruleset that is written in code (CASTLOG_RULESET)", repeats: true },
  { flag: "as", value: "SEAT", help: "Look at the table as that seat does, or as `players`" },
  { flag: "json", help: "Print one JSON value" },
  { flag: "id", value: "ID", help: "A command id, which makes a retry safe" },
  { flag: "help", help: "Show help" },
  { flag: "version", help: "Show the version" },
];

const KINDS = ["link", "nats", "data"] as const;

const variable = (flag: string): string | undefined => process.env[`CASTLOG_${flag.toUpperCase()}`] || undefined;

export class Place {
  readonly kind: (typeof KINDS)[number];
  private readonly where: string;
  private readonly folder: string;
  private opened: Promise<{ lobby: Lobby; host?: Host }> | undefined;

  /** An option beats any variable. */
  constructor(private readonly globals: Line) {
    const given = KINDS.filter((kind) => globals.one(kind) !== undefined);
    if (given.includes("link") && given.includes("nats")) must(invalid("Give --link or --nats, not both."));
    if (given.some((kind) => globals.one(kind) === "")) must(invalid(`--${given[0]} is empty.`));
    this.kind = given[0] ?? KINDS.find(variable) ?? "data";
    this.folder = resolve(globals.one("data") ?? variable("data") ?? envPaths("castlog", { suffix: "" }).data);
    this.where = globals.one(this.kind) ?? variable(this.kind) ?? this.folder;
  }

  /** The seat through whose eyes the GM is looking. */
  get as(): string | undefined {
    return this.globals.one("as");
  }

  async rulesets(): Promise<readonly Ruleset[]> {
    const given = this.globals.all("ruleset");
    const files = given.length ? given : (variable("ruleset")?.split(delimiter) ?? []);
    return files.length ? must(await (await import("./rulesets.ts")).loadRulesets(files)) : RULESETS;
  }

  async lobby(): Promise<Lobby> {
    return (await this.open()).lobby;
  }

  /** The store itself, for what a seat cannot do. */
  async host(): Promise<Host> {
    return (
      (await this.open()).host ??
      must(invalid("This command works on a store, so it takes --data or --nats, not a link."))
    );
  }

  /** The address of the server, when the table is behind a link. */
  get url(): string | undefined {
    return this.kind === "link" ? must(parseLink(this.where)).url : undefined;
  }

  async table(): Promise<{ table: Table; view: View }> {
    const lobby = await this.lobby();
    const named = this.globals.one("table") ?? variable("table");
    const last = this.lastUsed();
    const { as } = this;
    let table = lobby.table(named ?? last, as);
    let found = await table.view({})();
    if (named === undefined && last !== undefined && E.isLeft(found) && found.left.code === "unknown-table") {
      table = lobby.table(undefined, as);
      found = await table.view({})();
    }
    const view = must(found);
    if (view.rules.missing) warn(printFault(needsRules(view.rules.id)));
    if (view.table.id !== last) this.remember(view.table.id);
    return { table, view };
  }

  /** Only a convenience, so a folder that cannot be written is no reason to fail. */
  remember(table: string): void {
    E.tryCatch(() => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(this.memo, table);
    }, String);
  }

  async close(): Promise<void> {
    await this.opened?.then(({ lobby }) => lobby.close(), String);
  }

  private lastUsed(): string | undefined {
    return E.getOrElse((): string => "")(E.tryCatch(() => readFileSync(this.memo, "utf8"), String)).match(
      /^[0-9a-f]{16}$/,
    )?.[0];
  }

  private get memo(): string {
    // No credential or token goes into a file's name.
    const address =
      this.kind === "data"
        ? ""
        : `-${this.where
            .replace(/^.*[@]|^\w+:\/\/|#.*/g, "")
            .replace(/\W+/g, "-")
            .slice(0, 100)}`;
    return join(this.folder, `last-table${address}`);
  }

  private open(): Promise<{ lobby: Lobby; host?: Host }> {
    this.opened ??= (async () => {
      if (this.kind === "link") return { lobby: must(connect(this.where)) };
      const rulesets = await this.rulesets();
      const host = new Host(await openStore(this.kind, this.where), realWorld, rulesets);
      return { lobby: openLobby(host), host };
    })();
    return this.opened;
  }
}

/** Each adapter loads only when it is the one in use. */
export async function openStore(kind: "nats" | "data", where: string): Promise<Store> {
  if (kind === "data")
    return must(await (await import("@castlog/adapters-sqlite")).sqliteStore(join(resolve(where), "castlog.db"))());
  const { natsStore, optionsFromEnvironment } = await import("@castlog/adapters-nats");
  return must(await natsStore(where, must(optionsFromEnvironment(process.env)))());
}
