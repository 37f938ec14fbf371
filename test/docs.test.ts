// Runs the manual. Each page's `console` blocks are one shell session, and what they print must be what the page shows.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { LIMITS, RULESETS, settingFields } from "@castlog/core";
import { afterAll, expect, test } from "vitest";
import { BIN, castlog, cleanUp, folder, ROOT } from "./support/program.mjs";

afterAll(cleanUp);

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const run = promisify(execFile);

test.each(PAGES.filter((page) => read(page).includes("```console")))(
  "the commands of %s print what it shows",
  async (page) => {
    const cli = castlog();
    const bin = folder();
    writeFileSync(join(bin, "castlog"), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
    const [url, token] = read(page).includes("$TOKEN") ? (await cli.serve()).link.split("/#") : [];
    const env = { ...cli.options.env, PATH: bin + delimiter + process.env.PATH, URL: url, TOKEN: token };
    const parts = read(page).split(/(?<=```console\n)(.*?)(?=```)/s);
    for (let i = 1; i < parts.length; i += 2) {
      const commands = parts[i].match(/^\$ .*/gm);
      parts[i] = "";
      for (const command of commands)
        parts[i] +=
          `${command}\n${(await run("sh", ["-c", command.slice(2)], { cwd: cli.data, env })).stdout.replace(/(?<=[^\n])$/, "\n")}`;
    }
    await expect(parts.join("")).toMatchFileSnapshot(join(ROOT, page));
  },
);

test("the library's snippet runs", async () => {
  const [, snippet] = /```js\n(.*?)```/s.exec(read("docs/api.md"));
  expect((await run(process.execPath, ["--input-type=module", "-e", snippet], { cwd: ROOT })).stdout).toContain(
    "Mira casts Wool Ears: 37 against 60",
  );
});

test("every link leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")([^)"#]*)#?([^)"]*)/g)].flatMap(([link, file, heading]) => {
      const target = file ? join(dirname(page), file) : page;
      const headings = () =>
        read(target)
          .match(/(?<=^#+ ).*/gm)
          .map((title) => title.toLowerCase().replaceAll(" ", "-"));
      return existsSync(join(ROOT, target)) && (!heading || headings().includes(heading)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the manual names every command, setting and limit", async () => {
  const commands = [...(await castlog().say("--help")).matchAll(/^ {2}([a-z][a-z-]+) {2}/gm)].map(([, name]) => name);
  expect(commands.filter((name) => !read("docs/cli.md").includes(`\`${name}\``))).toEqual([]);
  const rules = ["rules", "rules-d100", "rules-2d6", "fight"].map((name) => read(`docs/${name}.md`)).join();
  expect(
    RULESETS.flatMap(({ description }) => settingFields(description)).filter(
      ({ key }) => !rules.includes(key.replace(/\d/, "1")),
    ),
  ).toEqual([]);
  expect(
    Object.values(LIMITS).filter((limit) => !read("docs/security.md").includes(limit.toLocaleString("en"))),
  ).toEqual([]);
});
