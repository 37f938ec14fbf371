// Everything points at core, and core points at nothing. The pure packages' tsconfig also leaves out the types of Node and the DOM.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/program.mjs";

const ON_HOST = ["core", "protocol", "host"];
const MAY_IMPORT = {
  core: [],
  protocol: ["core"],
  grammar: ["core", "protocol"],
  host: ["core", "protocol"],
  library: [...ON_HOST, "grammar"],
  "adapters-sqlite": ON_HOST,
  "adapters-nats": ON_HOST,
  "adapters-indexeddb": ON_HOST,
  files: ON_HOST,
  client: ["core", "protocol"],
  server: ON_HOST,
  cli: [...ON_HOST, "grammar", "adapters-sqlite", "adapters-nats", "files", "client", "server"],
  web: [...ON_HOST, "grammar", "adapters-indexeddb", "files", "client"],
};
/** These have no clock, no randomness and no I/O of their own. */
const PURE = ["core", "protocol", "grammar", "host"];
/** The host's folders. Each imports only from those before it. */
const LAYERS = ["log", "revising", "orders", "table", "transfer", "seats", "index.ts"];
const layerOf = (file: string) => LAYERS.indexOf(file.split("/")[2]);
const PURE_LIBRARIES = /^(fp-ts\/lib\/|io-ts$|@noble\/hashes\/|fastest-levenshtein$)/;
const IMPURE =
  /\b(Date\.now|new Date|Math\.random|globalThis|process\.|window\.|document\.|setTimeout|fetch\()|<reference /;

function faultsOf(file: string, source: string) {
  const [own] = file.split("/");
  const code = source.replace(/^\s*(\/\/ |\/?\*).*/gm, "");
  const faults = PURE.includes(own) && IMPURE.test(code) ? ["is not pure"] : [];
  if (own === "core" && /\b(async|await|Promise)\b/.test(code)) faults.push("is not synchronous");
  for (const [, from] of source.matchAll(/(?:from |import\(|^import )"([^"]+)"/gm)) {
    const target = from.startsWith(".") ? posix.join(posix.dirname(file), from) : undefined;
    const ruleset = target && /^core\/src\/rules\/(d100|2d6)\//.exec(target)?.[0];
    const wrong = target
      ? (!target.startsWith(`${own}/`) && target !== "../package.json") ||
        (own === "host" && (layerOf(target) < 0 || layerOf(target) > layerOf(file))) ||
        (ruleset && !file.startsWith(ruleset) && !/^core\/src\/(rules\/)?index\.ts$/.test(file))
      : from.startsWith("@castlog/")
        ? !MAY_IMPORT[own].includes(from.slice("@castlog/".length))
        : (PURE.includes(own) && !PURE_LIBRARIES.test(from)) ||
          (from.startsWith("node:") && ["files", "client", "web"].includes(own) && !file.endsWith("-node.ts"));
    if (wrong) faults.push(`imports ${from}`);
  }
  return faults.map((fault) => `${file} ${fault}`);
}

const packages = join(ROOT, "packages");
const read = (file) => readFileSync(join(packages, file), "utf8");
const sources = Object.keys(MAY_IMPORT)
  .flatMap((name) =>
    readdirSync(join(packages, name, "src"), { recursive: true }).map(
      (file) => `${name}/src/${file.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));

test("no package imports against the arrows, the pure ones are pure, and only the list of rulesets names one", () => {
  expect(readdirSync(packages).sort()).toEqual(Object.keys(MAY_IMPORT).sort());
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap((file) => faultsOf(file, read(file)))).toEqual([]);
});

test("the two rulesets use only what a ruleset of anyone's can import", () => {
  const exported = new Set(read("core/src/index.ts").match(/\w+/g));
  const used = sources
    .filter((file) => /^core\/src\/rules\/(d100|2d6)\//.test(file))
    .flatMap((file) =>
      [...read(file).matchAll(/\{([^}]*)\} from "\.\.\//g)].flatMap(([, names]) => names.match(/\w+/g)),
    );
  expect(used.length).toBeGreaterThan(50);
  expect([...new Set(used)].filter((name) => !exported.has(name))).toEqual([]);
});

test.each([
  ["core/src/a.ts", 'import { x } from "node:fs";'],
  ["core/src/a.ts", 'import { x } from "@castlog/protocol";'],
  ["core/src/a.ts", "const x = async () => 1;"],
  ["host/src/log/a.ts", "// Fine.\nconst now = Date.now();"],
  ["core/src/shared/a.ts", 'import { x } from "../rules/d100/dice.ts";'],
  ["host/src/log/a.ts", 'import type { X } from "../table/open-table.ts";'],
  ["host/src/orders/a.ts", 'import { x } from "@castlog/grammar";'],
  ["server/src/a.ts", 'await import("@castlog/adapters-sqlite");'],
  ["web/src/a.ts", 'import { x } from "../../server/src/http.ts";'],
])("the check finds, in %s, %j", (file, source) => {
  expect(faultsOf(file, source)).toHaveLength(1);
});
