// All the tables of one store.

import type { Fault, Result, Ruleset } from "@castlog/core";
import { choose, fault, HOUSE, INITIATIVE, invalid, merged, RULESETS, readName, SharedEvent } from "@castlog/core";
import type { Commit, Environment, Listing, Params } from "@castlog/protocol";
import { FORMAT, type Order, type OrderCommand, type TableId } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { ChapterCache } from "../log/chapter-cache.ts";
import { missingRules } from "../log/missing-rules.ts";
import { hashOf, type Pass, Records } from "../log/records.ts";
import type { Store } from "../log/store.ts";
import { TableLog } from "../log/table-log.ts";
import { GM, OpenTable } from "./open-table.ts";

interface Standing {
  readonly revoked: ReadonlySet<string>;
  readonly listings: ReadonlyMap<TableId, Listing>;
}

export class Host {
  readonly records: Records;
  private readonly chapterCache = new ChapterCache();
  private readonly openTables = new Map<TableId, { readonly openTable: OpenTable; used: number }>();

  constructor(
    readonly store: Store,
    readonly environment: Environment,
    readonly rulesets: readonly Ruleset[] = RULESETS,
  ) {
    this.records = new Records(store);
  }

  rulesOf(id: string): Result<Ruleset> {
    const rules = this.rulesets.find(({ description }) => description.id === id);
    if (!rules) return E.right(missingRules(id));
    // Not `instanceof Tagged`, since a ruleset that is loaded from a file has another copy of that class.
    const { events } = rules;
    const own = [...rules.told, ...("members" in events && events.members instanceof Map ? events.members.keys() : [])];
    const setting = rules.description.settings.find(
      ({ key }) => key !== INITIATIVE.key && HOUSE.fields.some((shared) => shared.key === key),
    );
    if (setting) return invalid(`The "${id}" rules have a setting ${setting.key}, but a shared setting has that name.`);
    const taken = own.find((type) => SharedEvent.members.has(type));
    return taken
      ? invalid(`The "${id}" rules have an event ${taken}, but a shared event has that name.`)
      : E.right(rules);
  }

  open({ id, rules }: Pick<Listing, "id" | "rules">): OpenTable {
    const open = this.openTables.get(id) ?? {
      openTable: new OpenTable(
        this.environment,
        () =>
          E.map((own: Ruleset) => new TableLog(this.store, id, own, this.chapterCache, this.environment.makeWay))(
            this.rulesOf(rules),
          ),
        () => this.records.tableWithId(id)(),
        () => this.records.seats(id)(),
      ),
      used: 0,
    };
    open.used = this.environment.now();
    this.openTables.set(id, open);
    return open.openTable;
  }

  /** Lets go of the tables that nobody follows and nobody has used for this long. Gives how many stay. */
  sweep(idleMilliseconds: number): number {
    const stale = this.environment.now() - idleMilliseconds;
    for (const [id, { openTable, used }] of this.openTables)
      if (used <= stale && openTable.turns.isIdle && openTable.followers.size === 0) this.openTables.delete(id);
    return this.openTables.size;
  }

  newId(): string {
    return this.environment.random().slice(0, 16);
  }

  create({ name, rules: typed, starter, demo, fight }: Params["create"]): TaskEither<Fault, Listing> {
    const ids = this.rulesets.map(({ description }) => description.id);
    const prepare = (listing: Listing, rules: Ruleset): TaskEither<Fault, unknown> => {
      const commands: OrderCommand[] = [
        ...(starter || demo ? [{ type: "starter" } as const] : []),
        ...(demo ? rules.demo : []),
      ];
      const orders: Order[] = [
        ...commands.map((command) => ({ command })),
        ...((demo && fight && rules.demoFight) || []),
      ];
      return TE.traverseSeqArray((order: Order) => this.open(listing).send(GM, order))(orders);
    };
    return pipe(
      TE.fromEither(
        merged(
          { id: this.newId(), archived: false },
          { rules: choose(ids, typed, "a rule system"), name: readName(name) },
        ),
      ),
      TE.tap((listing) => this.records.checkName(listing.name)),
      TE.tap(({ id, rules }) => {
        const time = this.environment.now();
        const created: Commit = { v: FORMAT, seq: 1, seat: GM.id, time, type: "Created", shown: 1, rules };
        return this.store.append(id, 0, JSON.stringify(created));
      }),
      TE.tap((listing) => TE.flatMap(TE.fromEither(this.rulesOf(listing.rules)), (rules) => prepare(listing, rules))),
      TE.flatMap((listing) => this.records.list(listing)),
    );
  }

  /** Once this is done, no process can store another order at that table. */
  archive(listing: Listing): TaskEither<Fault, Listing> {
    return TE.tap(this.records.list({ ...listing, archived: true }, listing), () => this.open(listing).fence());
  }

  /** Makes a key to every table of this store. With `only`, all earlier keys stop working. */
  mintKey(only = false): TaskEither<Fault, string> {
    return pipe(
      only ? this.records.passes() : TE.right([]),
      TE.flatMap((earlier) => this.records.revoke(earlier)),
      TE.map(() => this.environment.random()),
      TE.tap((token) => this.records.grant([{ hash: hashOf(token), seat: GM }])),
    );
  }

  admit(token: string): TaskEither<Fault, Pass> {
    return TE.flatMapEither(this.records.pass(hashOf(token)), E.fromNullable(NO_SEAT));
  }

  /** Which of these passes have been revoked, and how each table is now listed. */
  standing(hashes: ReadonlySet<string>): TaskEither<Fault, Standing> {
    const asked = [...hashes];
    // With no pass to check, one small read still shows whether the store answers.
    const tables = asked.length ? this.records.tables() : TE.as(this.records.pass("none"), []);
    return pipe(
      TE.traverseArray((hash: string) => this.records.pass(hash))(asked),
      TE.bindTo("passes"),
      TE.bind("listings", () => tables),
      TE.map(({ passes, listings }) => ({
        revoked: new Set(asked.filter((_, i) => !passes[i])),
        listings: new Map(listings.map((table) => [table.id, table])),
      })),
    );
  }

  async close(): Promise<void> {
    for (const { openTable } of this.openTables.values()) await openTable.settled();
    await this.store.close();
  }
}

export const NO_SEAT = fault(
  "unauthorized",
  "This link is not valid here: it was revoked, or its table has moved. Ask the GM for a new one.",
);
