// Double presses, outages, Back, and things that vanish while they are on the screen.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { button, card, command, dialog, edit, gone, loadedAhead, logged, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog } from "./support/program.mjs";

const browser = useBrowser();

async function demo(...lines) {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", ...lines);
  const server = await cli.serve();
  const phone = async () => browser.open((await cli.json("invite Mira")).link, { width: 360 });
  return { cli, server, phone, gm: await browser.open(server.link) };
}

test("a second Enter commits no preview, and a double click archives once and makes one demo", async () => {
  const { cli, gm, phone } = await demo("damage Hale 5");
  await button(gm, /^#10 /).click();
  await dialog(gm).getByLabel("Hale", { exact: true }).fill("9");
  await gm.keyboard.press("Enter");
  await sees(dialog(gm), "Before you revise");
  await gm.keyboard.press("Enter");
  await submit(gm, "Go back");
  expect((await cli.json("sheet Hale")).hp).toBe(29);
  await button(dialog(gm), "Close").click();
  await submit(gm, "Discard it");

  const mira = await phone();
  await button(gm, "Settings").click();
  await button(gm, "Archive").dblclick({ delay: 80 });
  await sees(mira.locator(".status"), "Archived");
  await button(gm, "Table").click();
  await command(gm, "hale -1");
  await sees(gm.locator(".understood"), "Friday is archived. To play on, restore it under Settings.");

  await button(gm, "All tables").click();
  await button(gm, "Play the d100 demo").dblclick();
  await logged(gm, "Try a correction");
  expect(await gm.getByRole("alert").count()).toBe(0);
});

test("Back, Forward and a reload go between the screens, and unsaved settings outlast a look at another", async () => {
  const { gm } = await demo();
  await button(gm, "Settings").click();
  await gm.getByRole("checkbox", { name: "Wide criticals" }).check();
  await button(gm, "Book").click();
  await gm.getByRole("searchbox").fill("zzz");
  await sees(gm, "None has “zzz” in its name");
  await gm.goBack();
  expect(await gm.getByRole("checkbox", { name: "Wide criticals" }).isChecked()).toBe(true);
  await button(gm, "Save the settings").click();
  await sees(gm.locator(".toast"), "is now on");
  await gm.goForward();
  await gm.reload();
  await sees(gm, "The book of Effects");
  await button(gm, "All tables").click();
  await sees(gm, "Start a table");
  await gm.goBack();
  await sees(gm, "The book of Effects");
});

test("a dialog and the log's filter let go of what has been removed, and a closed seat keeps no dialog", async () => {
  const { cli, gm, phone } = await demo("cast Mira Wool --roll 5");
  const mira = await phone();
  await button(gm, "Book").click();
  await button(gm, /^Wool Ears/).click();
  await sees(dialog(gm), "Wool Ears is running for Mira");
  await gm.keyboard.press("Escape");
  await button(gm, "Table").click();
  await gm.getByLabel("Only rulings about").selectOption("Hale");
  await edit(gm, "Hale");
  await button(mira, /^Wisp/).tap();
  await cli.play("remove Hale", "forget Mira Wisp");
  await sees(dialog(gm), "Hale is no longer there");
  await logged(gm, "Mira forgets Wisp");
  await sees(mira.locator("dialog"), "The GM has taken that Effect");
  await cli.say("revoke Mira");
  await sees(mira, "This seat is closed");
  await gone(mira.locator("dialog"));
});

test("a network that goes silent reads Offline, the log and the odds stay, and Replay waits for it", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", "damage Hale 5");
  const pipes = [];
  const proxy = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      pipes.push(from.on("data", (data) => to.write(data)).on("error", () => {}));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => proxy.close(pipes.map((pipe) => pipe.destroy()) && undefined));
  await once(proxy, "listening");
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const server = await cli.serve(0, `--url ${url}`);
  const phone = await browser.open(`${url}/#${(await cli.json("invite Mira")).link.split("#")[1]}`, { width: 360 });
  await loadedAhead(phone);

  for (const pipe of pipes) pipe.pause();
  await sees(phone, "Offline");
  await button(phone, /^Cinder Lance.*60%/).tap();
  await dialog(phone).getByLabel("Bog troll").tap();
  await sees(dialog(phone), "d100 at most 60");
  await button(dialog(phone), "Close").tap();
  await button(phone, "Log").tap();
  await logged(phone, "Hale takes 5");
  await button(phone, "Replay").tap();
  await sees(phone, "You are offline");
  for (const pipe of pipes) pipe.resume();
  await sees(phone, "Closest call");
  expect(browser.errors).toEqual([]);
});

test("Export keeps to the session being replayed, a full log under Book can be imported, and a link is copied", async () => {
  const { cli, gm } = await demo(
    "session One",
    "damage Hale 1",
    "session Two",
    "damage Hale 2",
    "export --out all.jsonl",
  );
  await button(gm, "Replay").click();
  await gm.getByRole("combobox", { name: "Replay" }).selectOption("One");
  await button(gm, "Export…").click();
  const [download] = await Promise.all([gm.waitForEvent("download"), button(dialog(gm), "Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^(?!.*takes 2).*takes 1/s);
  await cli.say("undo 10 --yes");
  await sees(gm.locator(".moment"), "Hale takes 2");

  await button(gm, "Seats").click();
  await button(gm, "Invite the player").click();
  await sees(gm, "Choose the casters that this player plays.");
  await button(gm, "A shared screen").click();
  await button(dialog(gm), "Copy").click();
  await submit(gm, "Close");
  await button(gm, "Book").click();
  await gm.getByRole("searchbox").press("Control+v");
  expect(await gm.getByRole("searchbox").inputValue()).toMatch(/^http:.*#\w+/);

  await button(gm, "Import or paste…").click();
  await gm.locator("input[type=file]").setInputFiles(join(cli.data, "all.jsonl"));
  await dialog(gm).getByLabel("Name of the new table").fill("Copy");
  await submit(gm, "Import it");
  await sees(card(gm, "Hale"), "31/34");
  expect(await gm.title()).toBe("Copy · castlog");
});
