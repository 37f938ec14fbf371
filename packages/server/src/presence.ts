// Who is online. Each server keeps one record of its own seats in the store, so the GM also sees those on other servers.
import { Count, type Host, list, parseJson, same, shape } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";

const Online = shape({ server: t.string, until: Count, tables: t.record(t.string, list(t.string)) });
type Online = t.TypeOf<typeof Online>;

/** A server that dies cannot take its record back, so a record counts only this long. */
const VALID_MILLISECONDS = 60_000;

export class Presence {
  private readonly server: string;
  private own: Online["tables"] = {};
  private others: Online[] = [];
  private until = 0;

  constructor(private readonly host: Host) {
    this.server = host.newId();
  }

  seatsAt(table: string): string[] {
    const all = [this.own, ...this.others.map(({ tables }) => tables)];
    return [...new Set(all.flatMap((tables) => tables[table] ?? []))].sort();
  }

  async exchange(tables: Online["tables"]): Promise<void> {
    const { store, world } = this.host;
    const fading = Object.keys(tables).length > 0 && this.until - world.now() < VALID_MILLISECONDS / 2;
    if (fading || !same(tables, this.own)) {
      this.own = tables;
      this.until = world.now() + VALID_MILLISECONDS;
      await store.putRecord(
        `online.${this.server}`,
        JSON.stringify({ server: this.server, until: this.until, tables }),
      )();
    }
    const listed = await store.listRecords("online")();
    if (E.isLeft(listed)) return;
    const records = listed.right
      .map(parseJson)
      .flatMap((parsed) => (E.isRight(parsed) && Online.is(parsed.right) ? parsed.right : []));
    const others = records.filter(({ server }) => server !== this.server);
    this.others = others.filter(({ until }) => until > world.now());
    for (const { server } of others.filter((record) => !this.others.includes(record)))
      await store.removeRecord(`online.${server}`)();
  }

  async leave(): Promise<void> {
    if (this.until) await this.host.store.removeRecord(`online.${this.server}`)();
  }
}
