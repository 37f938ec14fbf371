// The app that runs wholly in a browser: opened from disk, and as a site.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { button, card, command, dialog, logged, menu, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog, folder, ROOT } from "./support/program.mjs";
import { serveFolder } from "./support/site.mjs";

const browser = useBrowser();
const FILE = pathToFileURL(join(ROOT, "dist/castlog.html")).href;

async function demo(link = FILE, script = () => delete window.showSaveFilePicker) {
  const gm = await browser.open("about:blank", { offline: link === FILE });
  gm.on("dialog", (asking) => asking.accept());
  await gm.context().addInitScript(script);
  await gm.goto(link);
  await button(gm, "Play the d100 demo").click();
  await logged(gm, "Try a correction");
  return gm;
}

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  const file = join(folder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("from disk and with no network, it plays, revises, imports, replays and exports, and a reload returns to the table", async () => {
  const gm = await demo();
  await command(gm, "amend 14 --on Hale");
  await submit(gm, "Commit");
  await sees(card(gm, "Fen goblin"), "0/9");
  await gm.reload();
  await sees(card(gm, "Fen goblin"), "0/9");
  await menu(gm, "Add", "Import a spreadsheet");
  await gm.locator("input[type=file]").setInputFiles(join(ROOT, "packages/files/src/testing/campaign.xlsx"));
  await dialog(gm).getByRole("list", { name: "Preview" }).waitFor();
  await submit(gm, "Import as one ruling");
  await card(gm, "Eel").waitFor();

  await button(gm, "Replay").click();
  await button(gm, "Export…").click();
  await dialog(gm).getByLabel("Replay page").check();
  const replay = await downloaded(gm, () => button(dialog(gm), "Download").click());
  await sees(await browser.open(pathToFileURL(replay).href), "Closest call");
  await button(gm, "All tables").click();
  await sees(gm, "Never saved to a file");
  await button(gm, "Play the 2d6 demo").click();
  await card(gm, "Anselm").waitFor();
  expect([gm.requested.filter((url) => !/^(file|data|blob):/.test(url)), browser.errors]).toEqual([[], []]);
});

test("two tabs play one table, and a second window shows only what the players see", async () => {
  const one = await demo();
  const two = await one.context().newPage();
  await two.goto(one.url());
  await button(one, "Seats").click();
  const [screen] = await Promise.all([one.waitForEvent("popup"), button(one, "Open the shared screen").click()]);
  await button(one, "Table").click();
  await Promise.all(
    [one, two].map(async (tab) => {
      for (let i = 0; i < 10; i++) await command(tab, "hale -1");
    }),
  );
  for (const page of [one, two, screen]) await sees(card(page, "Hale"), "6/34");
  expect(await screen.locator("body").textContent()).not.toMatch(/Marsh lich|Try a correction|Back to the GM/);
});

test("a table goes to a server in one file, and comes back in one", async () => {
  const gm = await demo();
  await menu(gm, "More", "End the fight");
  const file = await downloaded(gm, () => button(gm.locator(".toast"), "Save to a file").click());
  await button(gm, "In a file").waitFor();
  const cli = castlog();
  await cli.play(["import", file], "damage Mira 7", "verify", "export --out back.jsonl");
  await button(gm, "All tables").click();
  await sees(gm, "Last saved to a file");
  await gm.locator("input[type=file]").setInputFiles(join(cli.data, "back.jsonl"));
  await dialog(gm).getByLabel("Name of the new table").fill("Back");
  await submit(gm, "Import it");
  await sees(card(gm, "Mira"), "13/20");
  expect(await gm.locator("dialog").count()).toBe(0);

  const served = await browser.open((await cli.serve()).link);
  await button(served, "All tables").click();
  const offered = await downloaded(served, () => served.getByRole("link", { name: "download castlog" }).click());
  expect(readFileSync(offered, "utf8")).toMatch(/<title>castlog.*preact \d.*Permission is hereby granted/s);
});

async function site() {
  const files = folder();
  cpSync(join(ROOT, "dist/site"), files, { recursive: true });
  const served = await serveFolder(files);
  onTestFinished(served.stop);
  return { files, ...served };
}

/** A picker cannot be driven, so this one gives a real file of the page's own file system. */
function picker() {
  window.showSaveFilePicker = async () =>
    (await navigator.storage.getDirectory()).getFileHandle("kept.jsonl", { create: true });
}

test("where the browser allows, the file is kept current by itself, also after a reload", async () => {
  const gm = await demo((await site()).url, picker);
  const kept = () => gm.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text()).catch(String);
  await menu(gm, "Not in a file", "Save to a file");
  await button(gm, "In a file").waitFor();
  await gm.reload();
  await command(gm, "note Remember the ferryman");
  await expect.poll(kept).toContain("Remember the ferryman");
  const cli = castlog();
  writeFileSync(join(cli.data, "kept.jsonl"), await kept());
  await cli.play("import kept.jsonl", "verify");
});

test("a file that another table has taken, or that is gone, no longer counts, and a second tab knows of a save", async () => {
  const gm = await demo((await site()).url, picker);
  const [first, tab] = [gm.url(), await gm.context().newPage()];
  await tab.goto(first);
  await menu(gm, "Not in a file", "Save to a file");
  await button(tab, "In a file").waitFor();
  await button(gm, "All tables").click();
  await button(gm, "Play the 2d6 demo").click();
  await menu(gm, "Not in a file", "Save to a file");
  await button(gm, "In a file").waitFor();
  await button(tab, "Not in a file").waitFor();
  await gm.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry("kept.jsonl"));
  await gm.reload();
  await button(gm, "Not in a file").waitFor();
});

test("if the browser clears its storage in the middle of play, the table can still be saved", async () => {
  const { url } = await site();
  const gm = await demo(url);
  await command(gm, "hale -6");
  await sees(card(gm, "Hale"), "20/34");
  await gm.waitForTimeout(3000);
  const cdp = await gm.context().newCDPSession(gm);
  await cdp.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "indexeddb" });
  const file = await downloaded(gm, () => button(gm.getByRole("alert"), "Save to a file").click());
  const cli = castlog();
  await cli.say(["import", file]);
  expect((await cli.json("sheet Hale")).hp).toBe(20);
});

test("the site works offline, and a new version waits until the old one is closed, with every table kept", async () => {
  const { files, url, stop } = await site();
  const gm = await demo(url);
  await gm.evaluate(() => navigator.serviceWorker.ready);
  await gm.reload();
  await command(gm, "hale -6");
  appendFileSync(join(files, "index.html"), '<meta name="newer">');
  const worker = join(files, "worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace('VERSION = "', 'VERSION = "2'));
  const isWaiting = () =>
    gm.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  stop();
  await gm.reload();
  await sees(card(gm, "Hale"), "20/34");
  const isNewer = async (page) => (await page.locator("meta[name=newer]").count()) > 0;
  expect(await isNewer(gm)).toBe(false);

  const opensNewer = async () => {
    await gm.goto("about:blank");
    await gm.waitForTimeout(500);
    await gm.goto(url);
    await sees(card(gm, "Hale"), "20/34");
    return gm.evaluate(
      async () =>
        (await (await caches.match("./")).text()).includes('name="newer"') &&
        !(await navigator.serviceWorker.ready).waiting,
    );
  };
  await expect.poll(opensNewer).toBe(true);
});

test("storage that is full is said at the ruling, and one that is blocked, before play", async () => {
  const { url } = await site();
  const gm = await demo(url);
  await gm.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await command(gm, "hale -6");
  await sees(gm, "This browser's storage is full, so nothing was stored");
  await gm.reload();
  await sees(card(gm, "Hale"), "26/34");

  const blocked = await browser.open("about:blank");
  await blocked.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await blocked.goto(FILE);
  await sees(blocked, "does not let castlog store anything");
});

test("a browser that is too old is told so, served and from the file", async () => {
  for (const link of [FILE, (await castlog().serve()).link]) {
    const old = await browser.open("about:blank");
    await old.addInitScript(() => delete URL.canParse);
    await old.goto(link);
    await sees(old, "this browser is too old");
  }
});

test("the package carries the notice of what it bundles", () => {
  const notices = readFileSync(join(ROOT, "dist/NOTICES.txt"), "utf8");
  for (const name of ["@nats-io/jetstream", "hono", "preact", "lucide", "@fontsource-variable/inter"])
    expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("Apache License");
});
