import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, sees } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { stage, tour } from "./support/screens.mjs";

const { source } = createRequire(import.meta.url)("axe-core");

const browser = useBrowser();

test.each([
  ["d100", "light", 1440, false],
  ["2d6", "dark", 360, true],
])(
  "every screen of %s, %s at %i px, has no serious violation and does not scroll sideways",
  { timeout: 300_000 },
  async (rules, colorScheme, width, crowded) => {
    const found = [];
    let screens = 0;
    await tour(browser, await stage(rules, { crowded }), { width, colorScheme }, async (page, name) => {
      screens++;
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(source);
      const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
      for (const { id, impact, nodes } of violations)
        if (impact === "serious" || impact === "critical") found.push(`${name}: ${id} at ${nodes[0].html}`);
      const widths = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog")].map((box) => box.scrollWidth),
      );
      if (Math.max(...widths) > width) found.push(`${name} is ${Math.max(...widths)} px wide`);
    });
    expect([found, browser.errors]).toEqual([[], []]);
    expect(screens).toBe(37);
  },
);

test("the player's page loads at most 70 kB of gzipped script, replay included", async () => {
  const phone = await browser.open((await stage("d100")).links.player, { width: 360 });
  await button(phone, "Replay").click();
  await sees(phone, "Closest call");
  const scripts = await Promise.all(
    phone.requested
      .filter((url) => url.endsWith(".js"))
      .map(async (url) => gzipSync(await (await fetch(url)).text()).length),
  );
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.reduce((a, b) => a + b)).toBeLessThanOrEqual(70_000);
});
