// Whispers, requests and what players take away: in real Chromium, and on a real nats-server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, freePort, startNats } from "@castlog/adapters-nats/testing";
import { expect, onTestFinished, test } from "vitest";
import { button, card, dialog, gone, INSECURE_HOST, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog, ROOT } from "./support/program.mjs";

const browser = useBrowser();
const inbox = (page) => page.getByRole("region", { name: "Inbox" });

async function table() {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo");
  const port = await freePort();
  const { link } = await cli.serve(port, `--url http://127.0.0.1:${port} --url http://${INSECURE_HOST}:${port}`);
  const [gm, seat] = [await browser.open(link), (await cli.json("invite Tobin --name Bob")).link];
  return { cli, gm, seat, phone: await browser.open(seat, { width: 360 }) };
}

test("a whisper and two answers stay on a phone through a reload, until they are read", async () => {
  const { cli, gm, phone } = await table();
  await button(phone, "Change…").tap();
  await button(dialog(phone), "Numbers").tap();
  await dialog(phone).getByLabel("Max HP").fill("30");
  await submit(phone, "Ask the GM");
  await button(phone, "Ask for a rest").tap();
  await submit(phone, "Ask the GM");
  await sees(gm, "If granted: Tobin is adjusted: Max HP 26 → 30.");
  await button(gm, "Decline").last().click();
  await gone(gm.getByText("asks to let the party rest").locator("visible=true").and(gm.locator("li p")));
  await button(gm, "Grant").click();
  await button(gm, "Say or whisper").click();
  await dialog(gm).getByLabel("What you say").fill("<b>It is behind you</b>");
  await dialog(gm).getByLabel("Bob").check();
  await submit(gm, "Whisper");

  await phone.reload();
  for (const text of [
    "The GM declined your request",
    "The GM granted your request",
    "whispers: <b>It is behind you</b>",
  ])
    await sees(inbox(phone), text);
  await sees(card(phone, "Tobin"), "26/30");
  await button(phone, "Mark as read").tap();
  await gone(inbox(phone));
  await button(phone, "Messages").tap();
  await dialog(phone).getByLabel("What you say").fill("I turn round");
  await submit(phone, "Whisper to the GM");
  await sees(inbox(gm), "Bob whispers: I turn round");

  await cli.play("export --out all.jsonl", "import all.jsonl --name Copy");
  expect(await cli.say("inbox")).toBe("Bob whispers: I turn round\n");
  expect(await cli.say("inbox")).toBe("There is nothing new.\n");
  await cli.say("--table Friday move --to-data moved");
  expect(await cli.say("--data moved --as Bob inbox --all")).toContain("The GM whispers: <b>It is behind you</b>");
  expect(browser.errors).toEqual([]);
});

test("a secret check is the GM's to enter, until it is shared with its player", async () => {
  const { cli, gm, phone } = await table();
  await cli.say("check Tobin Mind --secret");
  await sees(gm, "secret, so yours to enter");
  await button(gm, /^#10 /).click();
  await dialog(gm).getByLabel("Bob").check();
  await submit(gm, "Share it");
  await sees(gm.getByRole("region", { name: "Waiting for" }), "online");
  await button(phone, "App rolls").tap();
  await sees(inbox(phone), /It now reads: Tobin rolls Mind: \d+ against 70/);
  await gone(button(phone, "Enter"));
});

test("a player copies the recap over plain HTTP, and takes their caster to another table", async () => {
  const { cli, seat } = await table();
  await cli.play("cast Mira Cinder --on Bog --roll 20", "reveal Bog", "mask Bog", "damage Bog 30");
  const phone = await browser.open(seat.replace("127.0.0.1", INSECURE_HOST));
  await button(phone, "Sheet").click();
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    button(phone, "Save for another table").click(),
  ]);
  await download.saveAs(join(cli.data, "Tobin.json"));
  await phone.keyboard.press("Escape");

  await button(phone, "Replay").click();
  // The troll's numbers were open for one ruling, and its line must stop there.
  const line = phone.getByRole("figure", { name: /Bog troll/ }).locator("path.hp");
  expect(await line.getAttribute("d")).not.toMatch(/H100/);
  await button(phone, "Recap…").click();
  await button(phone, "Copy").click();
  await sees(dialog(phone), "Copied");
  await phone.keyboard.press("Escape");
  await button(phone, "Log").click();
  await phone.getByRole("searchbox").press("Control+v");
  expect(await phone.getByRole("searchbox").inputValue()).toContain("Mira casts Cinder Lance on Bog troll.");

  await cli.play("new Other --rules d100", "import Tobin.json");
  expect(await cli.say("sheet Tobin")).toContain("Bramble Snare");
});

test("with the manual's permissions, an overlay on NATS hears the players' frames and can reach nothing else", async () => {
  const [, users] = /```\n(authorization \{\n.*?)```/s.exec(readFileSync(join(ROOT, "docs/nats.md"), "utf8"));
  const nats = await startNats({ config: users.replace(/\$\w+/g, "pw") });
  onTestFinished(() => nats.stop());
  const overlay = await connect({ servers: nats.url, user: "overlay", pass: "pw" });
  onTestFinished(() => overlay.close());
  const [heard, denied] = [[], []];
  for (const subject of ["castlog.players.*", "castlog.live.*", "castlog.log.*", ">", "_INBOX.>", "$KV.>"])
    overlay.subscribe(subject, {
      callback: (error, message) => (error ? denied.push(subject) : heard.push(message.json())),
    });
  await overlay.flush();

  const cli = castlog({ CASTLOG_NATS: nats.url.replace("//", "//castlog:pw@") });
  await cli.play(
    "new Friday --rules d100 --demo",
    "note phylactery",
    "cast Marsh Hail --on Mira --roll 20 --amount 7",
    "say Dawn",
  );
  await expect.poll(() => heard.at(-1)?.entry.text).toBe("The GM says: Dawn.");
  expect(heard.map(({ cursor }) => cursor)).toEqual(heard.map((_, i) => i + 2));
  expect(JSON.stringify(heard)).not.toMatch(/lich|phylactery|Hail|seed/);
  expect(denied).toHaveLength(5);
  await expect(overlay.request("$JS.API.STREAM.INFO.CASTLOG")).rejects.toThrow(/Permissions Violation/i);
});
