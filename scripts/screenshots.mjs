// With no argument, makes the README's two pictures. With a folder, fills it with every screen at three widths.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../test/support/browser.mjs";
import { cleanUp, ROOT } from "../test/support/program.mjs";
import { stage, tour } from "../test/support/screens.mjs";

const [folder] = process.argv.slice(2);
const browser = await launch();
try {
  if (folder) {
    mkdirSync(folder, { recursive: true });
    for (const [rules, crowded, colorScheme] of [
      ["d100", false, "light"],
      ["2d6", true, "dark"],
    ]) {
      const staged = await stage(rules, { crowded });
      for (const width of [360, 768, 1440])
        await tour(browser, staged, { width, colorScheme }, (page, name) =>
          page.screenshot({ path: join(folder, `${rules}-${width}-${name}.png`) }),
        );
    }
  } else {
    const staged = await stage("d100");
    const only = (wanted) => (page, name) =>
      name === wanted && page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
    await tour(browser, staged, { width: 1440 }, only("gm"));
    await tour(browser, staged, { width: 360, colorScheme: "dark", deviceScaleFactor: 2 }, only("player"));
  }
} finally {
  await browser.close();
  cleanUp();
}
