// Everything points at core, and core points at nothing. Core's tsconfig also leaves out the types of Node and the DOM.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/program.mjs";

const MAY_IMPORT = {
  core: [],
  "adapters-sqlite": ["core"],
  "adapters-nats": ["core"],
  files: ["core"],
  client: ["core"],
  server: ["core"],
  cli: ["core", "adapters-sqlite", "adapters-nats", "files", "client", "server"],
  web: ["core", "files", "client"],
};
/** Core's folders. Each imports only from those before it. */
const LAYERS = "data dice casters rules timeline views api words log revising orders table travel seats".split(" ");
const layerOf = (file: string) => (file === "core/src/index.ts" ? LAYERS.length : LAYERS.indexOf(file.split("/")[2]));
const PURE_LIBRARIES = /^(fp-ts\/lib\/|io-ts$|@noble\/hashes\/|fastest-levenshtein$)/;
const IMPURE =
  /\b(Date\.now|new Date|Math\.random|globalThis|process\.|window\.|document\.|setTimeout|fetch\()|<reference /;

function faultsOf(file: string, source: string) {
  const [own] = file.split("/");
  const faults = own === "core" && IMPURE.test(source.replace(/^\s*(\/\/ |\/?\*).*/gm, "")) ? ["is not pure"] : [];
  for (const [, from] of source.matchAll(/(?:from |import\(|^import )"([^"]+)"/gm)) {
    const target = from.startsWith(".") ? posix.join(posix.dirname(file), from) : undefined;
    const ruleset = target && /^core\/src\/rules\/(d100|2d6)\//.exec(target)?.[0];
    const wrong = target
      ? (!target.startsWith(`${own}/`) && target !== "../package.json") ||
        (own === "core" && (layerOf(target) < 0 || layerOf(target) > layerOf(file))) ||
        (ruleset && !file.startsWith(ruleset) && file !== "core/src/rules/index.ts")
      : from.startsWith("@castlog/")
        ? !MAY_IMPORT[own].includes(from.slice("@castlog/".length))
        : (own === "core" && !PURE_LIBRARIES.test(from)) ||
          (from.startsWith("node:") && ["files", "client", "web"].includes(own) && !file.endsWith("-node.ts"));
    if (wrong) faults.push(`imports ${from}`);
  }
  return faults.map((fault) => `${file} ${fault}`);
}

test("no package or folder of core imports against the arrows, core is pure, and only the list of rulesets names one", () => {
  const packages = join(ROOT, "packages");
  expect(readdirSync(packages).sort()).toEqual(Object.keys(MAY_IMPORT).sort());
  const files = Object.keys(MAY_IMPORT).flatMap((name) =>
    readdirSync(join(packages, name, "src"), { recursive: true }).map(
      (file) => `${name}/src/${file.replaceAll("\\", "/")}`,
    ),
  );
  const sources = files.filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap((file) => faultsOf(file, readFileSync(join(packages, file), "utf8")))).toEqual([]);
});

test.each([
  ["core/src/a.ts", 'import { x } from "node:fs";'],
  ["core/src/a.ts", 'import { x } from "@castlog/client";'],
  ["core/src/a.ts", "// Fine.\nconst now = Date.now();"],
  ["core/src/views/a.ts", 'import { x } from "../rules/d100/dice.ts";'],
  ["core/src/log/a.ts", 'import type { X } from "../table/keeper.ts";'],
  ["server/src/a.ts", 'await import("@castlog/adapters-sqlite");'],
  ["web/src/a.ts", 'import { x } from "../../server/src/http.ts";'],
])("the check finds, in %s, %j", (file, source) => {
  expect(faultsOf(file, source)).toHaveLength(1);
});
