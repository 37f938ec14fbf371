import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Context } from "hono";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Serves the built web app from memory. No request reaches the file system. */
export function page(folder: string): (context: Context) => Response | undefined {
  const files = new Map(
    readdirSync(folder).map((name) => {
      const plain = readFileSync(join(folder, name));
      const file: { name: string; plain: Buffer; gzip?: Buffer } = { name, plain };
      return [name === "index.html" ? "/" : `/${name}`, file];
    }),
  );
  return (context) => {
    const file = files.get(context.req.path);
    if (!file) return undefined;
    const gzip = context.req.header("accept-encoding")?.includes("gzip");
    file.gzip ??= gzipSync(file.plain);
    return context.body(new Uint8Array(gzip ? file.gzip : file.plain), 200, {
      "content-type": TYPES[extname(file.name)] ?? "application/octet-stream",
      "cache-control": /-[\w-]{8}\./.test(file.name) ? "max-age=31536000, immutable" : "no-cache",
      vary: "accept-encoding",
      ...(gzip && { "content-encoding": "gzip" }),
    });
  };
}
