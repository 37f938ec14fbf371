// The store contract, on IndexedDB in real Chromium. Each of its two stores is a tab, and the calls are passed on to it.
import { storeContract } from "@castlog/host/testing";
import { launch } from "./support/browser.mjs";
import { servePackages } from "./support/in-browser.mjs";
import { cleanUp } from "./support/program.mjs";

const CALLS =
  "append fill read saveSnapshot loadSnapshot indexCommands findCommand getRecord putRecord removeRecord listRecords";

async function storeIn(tab) {
  const watchers = new Map();
  await tab.exposeFunction("changed", (id) => void watchers.get(id)?.());
  await tab.evaluate(async () => {
    window.store = (await castlog.indexedDbStore("contract")()).right;
  });
  const call =
    (name) =>
    (...args) =>
    () =>
      tab.evaluate(([name, args]) => store[name](...args)(), [name, args]);
  const watch =
    (name) =>
    (...args) => {
      const id = watchers.size;
      watchers.set(id, args.pop());
      void tab.evaluate(([name, args, id]) => void store[name](...args, () => changed(id)), [name, args, id]);
      return () => watchers.set(id, undefined);
    };
  return {
    ...Object.fromEntries(CALLS.split(" ").map((name) => [name, call(name)])),
    watch: watch("watch"),
    watchRecords: watch("watchRecords"),
    close: () => tab.evaluate(() => store.close()),
  };
}

storeContract("IndexedDB", async () => {
  const [browser, site] = [await launch(), await servePackages()];
  const one = await browser.open(site.url);
  const two = await one.context().newPage();
  await two.goto(site.url);
  const end = async () => {
    await browser.close();
    site.stop();
    cleanUp();
  };
  return { stores: [await storeIn(one), await storeIn(two)], end };
});
