/** The clock and the randomness of a host. It has none of its own, so tests can give it seeded ones. */
export interface Environment {
  /** Milliseconds since 1970. Commits' times tell one history of a table from another, so the clock has to run. */
  readonly now: () => number;
  /** 32 hex digits that nobody can guess. */
  readonly random: () => string;
  readonly sleep: (milliseconds: number) => Promise<void>;
  /** Without it, long work never makes way for other work. */
  readonly makeWay?: MakeWay;
}

/** Long work awaits this often. Once that work has had the thread for a moment, it waits for its next turn. */
export type MakeWay = () => Promise<void> | undefined;
