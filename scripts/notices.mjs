// The licences of the packages whose code is bundled. Most of them ask that their notice goes along.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A plugin that adds to `folders` the folder of each package that has code in the bundle. */
export const notePackages = (folders) => ({
  name: "note-packages",
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((file) => file.moduleIds ?? [])) {
      const [folder] = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [];
      if (folder && !id.startsWith("\0")) folders.add(folder);
    }
  },
});

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence.`);
  const bare = `It has no licence file of its own.${author ? ` Its author is ${author.name ?? author}.` : ""}`;
  return `${name} ${version} (${license})\n\n${texts.join("\n\n") || bare}`;
}

export const printNotices = (folders) =>
  [
    `castlog\n\n${readFileSync("LICENSE", "utf8").trim()}\n\nIt includes code from the packages below.`,
    ...new Set([...folders].map(noticeOf).sort()),
  ].join(`\n\n${"=".repeat(80)}\n\n`);
