// The product, through the libraries that a user imports.
import { must } from "../dist/lib/core.js";

export * from "../dist/lib/client.js";
export * from "../dist/lib/core.js";
export { sqliteStore } from "../dist/lib/sqlite.js";

export const ok = async (task) => must(await task());
