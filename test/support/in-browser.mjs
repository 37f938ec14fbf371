import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { folder, ROOT } from "./program.mjs";
import { serveFolder } from "./site.mjs";

/** Serves a blank page that has the IndexedDB store and the host, from their source, as `castlog`. The app is beside it. */
export async function servePackages() {
  const site = folder();
  const exported = ["adapters-indexeddb", "host"].map(
    (name) => `export * from ${JSON.stringify(join(ROOT, `packages/${name}/src/index.ts`))};`,
  );
  writeFileSync(join(site, "entry.js"), exported.join("\n"));
  await build({
    input: join(site, "entry.js"),
    platform: "browser",
    output: { file: join(site, "page.js"), format: "iife", name: "castlog" },
  });
  writeFileSync(join(site, "index.html"), '<!doctype html><meta charset="utf-8"><script src="page.js"></script>');
  cpSync(join(ROOT, "dist/castlog.html"), join(site, "castlog.html"));
  return serveFolder(site);
}
