// Finds the two programs that the tests need, or fetches them. It says which it uses, and never lets a test be skipped.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../.cache", import.meta.url));

const NATS_VERSION = "v2.10.10";
const NATS_SHA256 = {
  "darwin-amd64": "5b6bfed8f75ecb2f6465b87334f4e757a66c32b6c5f802e964a080a3716ffffb",
  "darwin-arm64": "8af6cbd8f3f21bcec164d17bc879d3e7807cd98e1c7839ac668986a71c4e52c6",
  "linux-amd64": "c8cd7e19b906a5f8a7f9f7e70fc4bfa492d66a069d9664c4db19fdee1b6aa640",
};

const say = (line) => console.error(line);
const run = (program, args, options) => execFileSync(program, args, { stdio: ["ignore", 2, 2], ...options });

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find(existsSync);
}

export async function findChromium() {
  const installed = () =>
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
    ].find(existsSync);
  let path = process.env.CHROMIUM || installed();
  if (!path && onPath("apt-get") && process.getuid() === 0) {
    say("Chromium is not installed. Installing it with apt.");
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
    path = installed();
  }
  if (!path) {
    path = (await import("playwright-core")).chromium.executablePath();
    if (!existsSync(path)) {
      say("Chromium is not installed. Fetching Playwright's build; set CHROMIUM to use another.");
      run(process.execPath, [
        fileURLToPath(new URL("../node_modules/playwright-core/cli.js", import.meta.url)),
        "install",
        "chromium",
      ]);
    }
  }
  say(`Browser tests use ${path}`);
  return path;
}

export async function findNatsServer() {
  const folder = join(CACHE, "nats");
  const cached = () =>
    [join(folder, "usr/sbin/nats-server"), join(folder, "usr/bin/nats-server"), join(folder, "nats-server")].find(
      existsSync,
    );
  let path = process.env.NATS_SERVER || onPath("nats-server") || cached();
  if (!path) {
    mkdirSync(join(folder, "lists/partial"), { recursive: true });
    await (onPath("apt-get") ? unpackDebianPackage(folder) : unpackRelease(folder));
    path = cached();
  }
  say(`NATS tests use ${path}`);
  return path;
}

/** With lists of its own, apt needs no root and changes nothing on the machine. */
function unpackDebianPackage(folder) {
  say("nats-server is not installed. Unpacking the distribution's package into .cache/.");
  const own = [
    "-o",
    `Dir::State::lists=${join(folder, "lists")}`,
    "-o",
    `Dir::Cache=${folder}`,
    "-o",
    "Debug::NoLocking=1",
    "-qq",
  ];
  try {
    run("apt-get", [...own, "update"]);
  } catch {
    say("Some of apt's sources did not answer. Trying with the others.");
  }
  run("apt-get", [...own, "download", "nats-server"], { cwd: folder });
  run("dpkg", ["-x", readdirSync(folder).find((name) => name.endsWith(".deb")), "."], { cwd: folder });
}

async function unpackRelease(folder) {
  const platform = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  if (!NATS_SHA256[platform])
    throw new Error(`No nats-server is pinned for ${platform}. Install one, and put it on PATH or in NATS_SERVER.`);
  say(`nats-server is not installed. Fetching release ${NATS_VERSION} into .cache/.`);
  const response = await fetch(
    `https://github.com/nats-io/nats-server/releases/download/${NATS_VERSION}/nats-server-${NATS_VERSION}-${platform}.tar.gz`,
  );
  const archive = Buffer.from(await response.arrayBuffer());
  if (createHash("sha256").update(archive).digest("hex") !== NATS_SHA256[platform])
    throw new Error(`The nats-server download (HTTP ${response.status}) does not have the pinned checksum.`);
  writeFileSync(join(folder, "release.tar.gz"), archive);
  run("tar", ["-xzf", "release.tar.gz", "--strip-components=1"], { cwd: folder });
}

/** Below the range from which the system hands ports out, so that none is taken while its server restarts. */
export async function freePort() {
  const port = 10_000 + Math.floor(Math.random() * 20_000);
  const probe = createServer().listen(port, "127.0.0.1");
  const free = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((done) => probe.close(done));
  return free ? port : freePort();
}
