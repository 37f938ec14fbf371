// Plays an evening in Firefox and in WebKit, served and from the single file, and prints the party from Firefox.
// It needs geckodriver, Firefox and WebKitWebDriver on the PATH, and a display: `xvfb-run` gives one.
import { strictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { castlog, cleanUp, ROOT } from "../test/support/program.mjs";
import { freePort } from "./tools.mjs";

const BROWSERS = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};
const ENTER = "\ue007";
const [pictures] = process.argv.slice(2);

async function until(what, look) {
  for (let tries = 0; tries < 150; tries++) {
    const found = await look().catch(() => undefined);
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`It never came: ${what}`);
}

/** A session of the W3C WebDriver protocol. */
async function drive({ driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => child.kill());
  async function ask(path, body, method = body ? "POST" : "GET") {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(driver, () => ask("status"));
  const { sessionId, capabilities: got } = await ask("session", {
    capabilities: { alwaysMatch: { unhandledPromptBehavior: "accept", ...capabilities } },
  });
  const call = (path, body, method) => ask(`session/${sessionId}${path}`, body, method);
  await call("/window/rect", { width: 1366, height: 850 });
  const find = async (value) => Object.values(await call("/element", { using: "xpath", value }))[0];
  const on = (xpath, action, body) =>
    until(xpath, async () => (await call(`/element/${await find(xpath)}/${action}`, body)) ?? true);
  return {
    call,
    version: got.browserVersion,
    press: (words) =>
      on(`//button[not(ancestor::*[@hidden])][contains(., "${words}") or @aria-label="${words}"]`, "click", {}),
    row: (name) => on(`//button[@class="who"][@title="${name}"]`, "click", {}),
    type: (text, into = '//*[@id="command"]') => on(into, "value", { text }),
    sees: (text, within = "body") => until(text, () => find(`//${within}[contains(., "${text}")]`)),
    end: () => call("", undefined, "DELETE").finally(() => child.kill()),
  };
}

async function evening(page, link) {
  const shows = (name, text) => page.sees(text, `article[@aria-label="${name}"]`);
  await page.call("/url", { url: link });
  await page.press("Play the d100 demo");
  await page.sees("Try a correction");
  await page.press("Cinder Lance");
  await page.row("Fen goblin 2");
  await page.type("9", '//input[starts-with(@name, "die/amount")]');
  await page.type(`37${ENTER}`, '//input[@name="roll"]');
  await shows("Fen goblin 2", "0/9");
  await page.press("Next turn");
  await page.type(`hale -6${ENTER}`);
  await shows("Hale", "20/34");
  await page.type(`amend 14 --on Hale${ENTER}`);
  await page.press("Commit");
  await shows("Fen goblin", "0/9");
  await page.call("/refresh", {});
  await shows("Fen goblin", "0/9");
  await page.press("Replay");
  await page.sees("Closest call");
  await page.press("Table");
  await page.sees("50%");
}

try {
  for (const [name, browser] of Object.entries(BROWSERS))
    for (const from of ["served", "file"]) {
      const page = await drive(browser);
      try {
        await evening(
          page,
          from === "file" ? pathToFileURL(join(ROOT, "dist/castlog.html")).href : (await castlog().serve()).link,
        );
        if (name === "Firefox") {
          await page.press("More");
          await page.press("Print the party");
          const pdf = Buffer.from(await page.call("/print", {}), "base64");
          if (pictures) writeFileSync(join(pictures, `party-${from}.pdf`), pdf);
          strictEqual(pdf.subarray(0, 4).toString(), "%PDF");
          await page.press("Close");
        }
        console.log(`${name} ${page.version}, ${from}: the evening was played.`);
      } finally {
        if (pictures) writeFileSync(join(pictures, `${name}-${from}.png`), await page.call("/screenshot"), "base64");
        await page.end();
      }
    }
} finally {
  cleanUp();
}
