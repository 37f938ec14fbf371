import { type Fault, fault, messageOf } from "@castlog/core";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const SCHEMA_VERSION = 1;

interface Schema extends DBSchema {
  commits: { key: [table: string, position: number]; value: string };
  snapshots: { key: [table: string, key: string]; value: string };
  commands: { key: [table: string, key: string]; value: number };
  records: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(name: string): Promise<Database> {
  const db: Database = await openDB<Schema>(name, SCHEMA_VERSION, {
    upgrade(fresh) {
      for (const store of ["commits", "snapshots", "commands", "records"] as const) fresh.createObjectStore(store);
    },
    // A newer castlog in another tab wants to upgrade the database, or the browser wants to delete it.
    blocking: () => db.close(),
  });
  return db;
}

const CAUSES: Readonly<Record<string, Fault>> = {
  QuotaExceededError: fault(
    "store-failed",
    "This browser's storage is full, so nothing was stored. Save the table to a file, free some space, and try again.",
  ),
  SecurityError: fault("store-failed", "This browser does not let castlog store anything. Allow it to keep site data."),
  InvalidStateError: fault("store-failed", "The browser has closed castlog's storage, so nothing was stored."),
  VersionError: fault("newer-format", "A newer castlog has used this browser's storage. Open that one."),
};

export const faultOf = (error: unknown): Fault =>
  CAUSES[error instanceof Error ? error.name : ""] ??
  fault("store-failed", `This browser's storage failed: ${messageOf(error)}`);
