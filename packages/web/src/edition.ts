// The page runs on a server's tables, or on tables that this browser keeps. These are the parts in which the two differ.

import { type ComponentType, createContext } from "preact";

interface Parts {
  /** In the GM's header. */
  readonly Saving: ComponentType;
  /** In place of the invitations. */
  readonly Seats: ComponentType;
  /** Above the tables in the lobby, and under each one's name. */
  readonly StorageNote: ComponentType;
  readonly SavedNote: ComponentType<{ table: string }>;
}

/** Nothing, on a served page. */
export const InBrowser = createContext<Parts | undefined>(undefined);
