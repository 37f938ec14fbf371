// Bundles the workspace into dist/: the program, the page that it serves, and the libraries with their types.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build as rolldown } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { build as vite } from "vite";
import { notePackages, printNotices } from "./notices.mjs";
import { writeOneFile } from "./one-file.mjs";

// Node needs the `lib` form of fp-ts and io-ts. Only the `es6` form shakes down to what is used.
const es6 = {
  name: "es6",
  enforce: "pre",
  resolveId(source, importer) {
    const target = source === "io-ts" ? "io-ts/es6/index.js" : source.replace(/^fp-ts\/lib\//, "fp-ts/es6/");
    return target === source ? null : this.resolve(target, importer);
  },
};

const OPTIONAL = ["bufferutil", "utf-8-validate"];

/** The folders of the packages that are bundled anywhere. The font is in a style sheet, where the plugin does not look. */
const FONT = "packages/web/node_modules/@fontsource-variable/inter";
const bundled = new Set([FONT]);
const plugins = [es6, notePackages(bundled)];

/** CommonJS, because Node starts it sooner. Each adapter, the server and the file formats are chunks of their own. */
async function program() {
  await rolldown({
    input: { castlog: "packages/cli/src/main.ts" },
    platform: "node",
    plugins,
    external: OPTIONAL,
    output: {
      dir: "dist",
      format: "cjs",
      minify: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
    },
  });
  chmodSync("dist/castlog.cjs", 0o755);
}

async function page() {
  const common = { root: "packages/web", base: "./", configFile: false, logLevel: "warn", plugins };
  const output = {
    outDir: "../../dist/web",
    emptyOutDir: false,
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  };
  await vite({ ...common, build: output });
  // What an HTML export carries within it.
  const lib = {
    entry: "src/replay/standalone.tsx",
    formats: ["iife"],
    name: "replay",
    fileName: () => "replay.js",
    cssFileName: "replay",
  };
  await vite({ ...common, build: { ...output, lib } });

  const own = new Set([FONT]);
  const local = { entry: "src/local/main.tsx", formats: ["iife"], name: "castlog" };
  const [{ output: files }] = await vite({
    ...common,
    plugins: [...plugins, notePackages(own)],
    build: { write: false, lib: local },
  });
  const style = files.find(({ fileName }) => fileName.endsWith(".css")).source;
  writeOneFile({ script: files[0].code, style, notices: printNotices(own) });
}

const LIBRARIES = {
  core: "library",
  client: "client",
  sqlite: "adapters-sqlite",
  nats: "adapters-nats",
  server: "server",
  files: "files",
};
const entries = (names) => Object.fromEntries(names.map((name) => [name, `packages/${LIBRARIES[name]}/src/index.ts`]));

/** What a program imports as castlog/core, castlog/client and so on. */
async function libraries() {
  await rolldown({
    input: entries(Object.keys(LIBRARIES)),
    platform: "node",
    plugins,
    external: OPTIONAL,
    output: { dir: "dist/lib" },
  });
  await rolldown({
    input: entries(["core", "client"]),
    platform: "browser",
    plugins,
    output: { dir: "dist/browser" },
  });
}

/** tsc writes a declaration for each source file, and these are bundled as the code is. */
async function declarations() {
  rmSync(".cache/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  const indexOf = (folder) => resolve(`.cache/types/${folder}/src/index.d.ts`);
  const workspace = {
    name: "workspace",
    resolveId: {
      order: "pre",
      handler: (source) => (source.startsWith("@castlog/") ? indexOf(source.slice(9)) : null),
    },
  };
  await rolldown({
    input: Object.fromEntries(Object.entries(LIBRARIES).map(([name, folder]) => [`${name}.d`, indexOf(folder)])),
    external: /^(node:|fp-ts|io-ts|@nats-io)/,
    plugins: [workspace, dts({ dtsOnly: true, generator: "oxc", tsconfig: false })],
    output: { dir: "dist/types" },
  });
}

process.chdir(dirname(import.meta.dirname));
rmSync("dist", { recursive: true, force: true });
await Promise.all([program(), page(), libraries(), declarations()]);
writeFileSync("dist/NOTICES.txt", printNotices(bundled));
