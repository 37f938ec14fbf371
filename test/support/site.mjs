import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** Serves a folder on loopback, under a path of its own as GitHub Pages does. */
export async function serveFolder(folder) {
  const server = createServer(({ url }, response) => {
    const file = join(folder, /^\/app\/([\w.]*)/.exec(url)?.[1] || "index.html");
    if (existsSync(file)) response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(readFileSync(file));
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/app/`, stop: () => server.close().closeAllConnections() };
}
