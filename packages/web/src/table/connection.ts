import { signal } from "@preact/signals";

/** Whether the table can be reached. */
export const connected = signal(true);
