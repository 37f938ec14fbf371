export { memoryStore, RECORDS, Watchers } from "./log/memory.ts";
export { needsRules } from "./log/missing-rules.ts";
export { Pass } from "./log/records.ts";
export { BAD_CACHE, CONFLICT, type Store, type Stored, unzipped } from "./log/store.ts";
export { openLobby } from "./seats/lobby.ts";
export { Host, NO_SEAT } from "./table/host.ts";
export { type Copied, copyTables } from "./transfer/backup.ts";
export { moveTable } from "./transfer/move.ts";
export { type Verdict, verifyTable } from "./transfer/verify.ts";
