import { memoryStore, RECORDS, Watchers } from "../log/memory.ts";
import type { Store } from "../log/store.ts";
import { ok } from "./table.ts";

/** A store in memory whose logs can be put back as they were, under whoever has it open. Caches and records stay. */
export function restorableStore() {
  const rest = memoryStore();
  const watchers = new Watchers();
  let logs = memoryStore();
  const store: Store = {
    ...rest,
    append:
      (table, ...more) =>
      () =>
        logs
          .append(table, ...more)()
          .finally(() => restorable.tells && watchers.call(table)),
    fill: (...args) => logs.fill(...args),
    read: (...args) => logs.read(...args),
    watch: (table, onChange) => watchers.add(table, onChange),
  };
  const restorable = {
    store,
    /** Whether watchers hear of changes. */
    tells: true,
    /** Keeps only the first so many commits of a table. */
    async cutTo(table: string, commits: number) {
      const kept = await ok(logs.read(table, 0, commits));
      const restored = memoryStore();
      await ok(
        restored.fill(
          table,
          0,
          kept.map(({ text }) => text),
        ),
      );
      logs = restored;
      if (restorable.tells) watchers.callAll({ except: RECORDS });
    },
  };
  return restorable;
}
