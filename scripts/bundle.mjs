// Bundles the workspace into dist/: the program, and the page that it serves.
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";

// Node needs the `lib` form of fp-ts and io-ts. Only the `es6` form shakes down to what is used.
const es6 = {
  name: "es6",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^fp-ts\/lib\/|^io-ts$/ }, ({ path, kind, resolveDir }) =>
      resolve(path === "io-ts" ? "io-ts/es6/index.js" : path.replace("/lib/", "/es6/"), { kind, resolveDir }),
    );
  },
};

const common = { bundle: true, splitting: true, format: "esm", plugins: [es6], logLevel: "warning" };

async function program() {
  await build({
    ...common,
    entryPoints: { castlog: "packages/cli/src/main.ts" },
    outdir: "dist",
    platform: "node",
    target: "node20",
    minify: true,
    mainFields: ["module", "main"],
    external: ["better-sqlite3", "bufferutil", "utf-8-validate"],
    banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  });
  writeFileSync("dist/castlog.js", `#!/usr/bin/env node\n${readFileSync("dist/castlog.js", "utf8")}`);
  chmodSync("dist/castlog.js", 0o755);
}

async function page() {
  const { metafile } = await build({
    ...common,
    entryPoints: ["packages/web/src/main.tsx", "packages/web/src/styles/app.css"],
    entryNames: "[name]-[hash]",
    outdir: "dist/web",
    target: ["es2022", "safari16"],
    minify: true,
    metafile: true,
  });
  const built = (entry) =>
    basename(Object.keys(metafile.outputs).find((file) => metafile.outputs[file].entryPoint?.endsWith(entry)));
  const html = readFileSync("packages/web/index.html", "utf8");
  writeFileSync("dist/web/index.html", html.replace("main.js", built("main.tsx")).replace("app.css", built("app.css")));
  copyFileSync("packages/web/icon.svg", "dist/web/icon.svg");
}

process.chdir(dirname(import.meta.dirname));
rmSync("dist", { recursive: true, force: true });
await Promise.all([program(), page()]);
