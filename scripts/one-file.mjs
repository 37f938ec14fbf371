// Puts the app that runs wholly in a browser into one HTML file, and makes a site of the same file.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";

const read = (file) => readFileSync(file, "utf8");
const hashOf = (text) => createHash("sha256").update(text).digest("base64");

/** Text that the page reads from its own head. */
const carried = (id, text) =>
  `<script type="application/json" id="${id}">${JSON.stringify(text).replaceAll("<", "\\u003c")}</script>`;

export function writeOneFile({ script: code, style, notices }) {
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const policy = `default-src 'none'; script-src 'sha256-${hashOf(script)}'; style-src 'sha256-${hashOf(style)}'; img-src 'self' data:; font-src data:; worker-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("packages/web/icon.svg"))}">`,
    `<style>${style}</style>`,
    ...["replay.js", "replay.css"].map((name) => carried(name, read(`dist/web/${name}`))),
    `<script type="module">${script}</script>`,
  ];
  const pageWith = (more) =>
    `${read("packages/web/index.html").replace(/<link rel="icon".*<\/script>/s, () => [...more, ...head].join("\n"))}<!--\n${notices.replace(/--!?>/g, "->")}\n-->\n`;
  for (const file of ["dist/castlog.html", "dist/web/castlog.html"]) writeFileSync(file, pageWith([]));

  const page = pageWith([
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon.png">',
  ]);
  cpSync("packages/web/site", "dist/site", { recursive: true });
  writeFileSync("dist/site/index.html", page);
  writeFileSync("dist/site/worker.js", `const VERSION = "${hashOf(page)}";\n${read("packages/web/site/worker.js")}`);
}
