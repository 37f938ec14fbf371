import { fileURLToPath } from "node:url";
import { printLink } from "@castlog/client";
import { choose, invalid, must, printable, readNumber, refuse } from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import { columns } from "../columns.ts";
import { type Command, type Context, report } from "../command.ts";
import { isAtDesktop, openBrowser } from "../desktop.ts";
import { color, interrupted } from "../terminal.ts";

/** Where the server that last started on this store can be reached. */
const LAST_SERVER = "server.last";

const PORT = 7345;
const LEVELS = ["silent", "error", "warn", "info", "debug"];

function readUrl(typed: string): string {
  const url = URL.parse(typed);
  return url && /^https?:$/.test(url.protocol)
    ? `${url.origin}${url.pathname.replace(/\/?$/, "/")}`
    : must(invalid(`--url takes an address like https://table.example.org, not "${typed}".`));
}

export const serve: Command = {
  usage: "serve",
  help: "Serve the tables to browsers, and print the GM's link",
  example: "serve --lan",
  options: [
    { flag: "port", value: "N", help: `By default ${PORT}; 0 takes any free one` },
    { flag: "lan", help: "Let other devices on the network in, not just this machine" },
    { flag: "url", value: "URL", help: "The address by which a proxy or a name reaches this server", repeats: true },
    { flag: "open", help: "Open the GM's page in a browser. On a desktop that is the default, and --no-open stops it" },
    { flag: "new-key", help: "Revoke the links that earlier starts printed" },
    {
      flag: "log",
      value: "LEVEL",
      help: "How much to log, as JSON on standard error; by default warn",
      choices: LEVELS,
    },
  ],
  async run(context, line) {
    const port = must(readNumber(line.one("port") ?? PORT, "--port"));
    if (port > 65535) must(invalid("--port is at most 65535."));
    const options = {
      port,
      lan: line.on("lan"),
      publicUrls: line.all("url").map(readUrl),
      logLevel: must(choose(LEVELS, line.one("log") ?? "warn", "a log level")),
    };
    const stopping = interrupted();
    // On a machine with much memory, V8 would let garbage grow to several times what a server really holds.
    (await import("node:v8")).setFlagsFromString("--heap-growing-percent=50");
    const host = await context.place.host();
    const server = must(
      await (await import("@castlog/server")).serve(host, {
        ...options,
        web: fileURLToPath(new URL("web", import.meta.url)),
      })(),
    );
    try {
      const { url, otherUrls } = server;
      const token = must(await host.mintKey(line.on("new-key"))());
      const link = printLink({ url, token });
      must(await host.store.putRecord(LAST_SERVER, url)());
      await report(context, { url, link, port: server.port }, () => [
        `castlog is serving. Open the GM's link, and keep it to yourself:\n\n  ${color.bold(link)}\n`,
        options.lan || options.publicUrls.length
          ? "Invite players from the page, or with: castlog invite CASTER"
          : 'Only this machine can connect. For phones, press "Let phones in" under Seats, or start with --lan.',
        ...(otherUrls.length ? [`If phones cannot reach that address, try --url with: ${otherUrls.join(" ")}`] : []),
        color.dim("Ctrl+C stops it. Everything is already saved."),
      ]);
      if (line.on("open") ?? (!context.json && isAtDesktop(process))) await openBrowser(server.ticketFor(token));
      await stopping;
    } finally {
      await server.close();
    }
  },
};

async function serverUrl({ place }: Context): Promise<string> {
  if (place.url) return must(await (await place.lobby()).tables({})()).url ?? place.url;
  const last = must(await (await place.host()).store.getRecord(LAST_SERVER)());
  return last ?? must(refuse("no-server", "No server has run on this store yet. Start one with: castlog serve --lan"));
}

export const invite: Command = {
  usage: "invite [CASTER...]",
  help: "Make a link, and its QR code, for the player of these casters",
  example: "invite Mira --name Alice",
  options: [
    { flag: "name", value: "NAME", help: "What to call the seat" },
    { flag: "spectator", help: "A read-only seat, as for a shared screen" },
    { flag: "gm", help: "A second GM, of this table only" },
  ],
  async run(context, line) {
    if (line.on("gm") && line.on("spectator")) must(invalid("A seat is --gm or --spectator, not both."));
    const { table } = await context.place.table();
    const url = await serverUrl(context);
    const role = line.on("gm") ? "gm" : line.on("spectator") ? "spectator" : "player";
    const { seat, token } = must(await table.invite({ role, casters: line.args, name: line.one("name") })());
    const link = printLink({ url, token });
    const code = process.stdout.isTTY ? [(await import("uqr")).renderUnicodeCompact(link)] : [];
    await report(context, { link, seat }, () => [
      ...code,
      `The link for ${printable(seat.name)}. It is shown only now:`,
      link,
    ]);
  },
};

export const seats: Command = {
  usage: "seats",
  help: "List who has a link to this table",
  example: "seats",
  async run(context) {
    const { table, view } = await context.place.table();
    const found = must(await table.seats({})());
    const names = (casters: readonly string[]): string =>
      casters.flatMap((id) => nameIn(view.state, id) ?? []).join(", ");
    await report(context, found, () =>
      found.seats.length
        ? columns(
            found.seats.map(({ name, role, casters }) => [
              color.bold(printable(name)),
              role,
              printable(names(casters)),
            ]),
          )
        : ["Nobody is invited yet. Try: castlog invite CASTER"],
    );
  },
};

export const revoke: Command = {
  usage: "revoke SEAT",
  help: "End a seat's link, and its live connections",
  example: "revoke Alice",
  async run(context, line) {
    const { table } = await context.place.table();
    const seat = must(await table.revoke({ seat: line.arg(0) })());
    await report(context, { seat }, () => [`The link of ${printable(seat.name)} no longer works.`]);
  },
};
