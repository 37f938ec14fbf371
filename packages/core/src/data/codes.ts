// Every code that a fault can have. Programs rely on them, so one is never renamed.

const RULES = [
  "not-enough-mana",
  "not-learned",
  "incapacitated",
  "not-concentrating",
  "not-active",
  "no-charges",
  "no-fight",
  "in-fight",
  "in-use",
  "school-restriction",
  "cursed",
  "over-maximum",
  /** For a ruleset whose reason has no code of its own. */
  "against-the-rules",
] as const;

const NAMES = [
  "unknown-caster",
  "unknown-effect",
  "unknown-skill",
  "unknown-creature",
  "unknown-encounter",
  "unknown-ruling",
  "unknown-session",
  "unknown-seat",
  "unknown-request",
  "unknown-cursor",
  "unknown-table",
  "unknown-call",
  "ambiguous-name",
  "name-taken",
  "no-table",
  "no-ruleset",
] as const;

const REVISIONS = [
  "needs-confirmation",
  "preview-changed",
  "nothing-to-undo",
  "nothing-to-redo",
  "nothing-pending",
  "no-change",
  "struck",
  "would-expose",
  "not-secret",
] as const;

const ORDERS = [
  "id-reused",
  "archived",
  "already-requested",
  "stale-request",
  "stale-order",
  "withdrawn",
  "declined",
] as const;
const ACCESS = ["unauthorized", "forbidden", "not-open", "bad-host", "bad-origin", "no-server", "closed"] as const;
const SIZES = ["too-large", "rate-limited", "too-many-connections"] as const;
const TRANSFERS = ["not-an-export", "not-importable", "diverged"] as const;

/** The store, the network or castlog itself failed. With any other code, the fault lies in what was asked. */
export const FAILURES = [
  "store-failed",
  "unreachable",
  "damaged",
  "damaged-cache",
  "newer-format",
  "busy",
  "other-history",
  "port-taken",
  "internal",
] as const;

const FAULT_CODES = [
  "invalid",
  ...RULES,
  ...NAMES,
  ...REVISIONS,
  ...ORDERS,
  ...ACCESS,
  ...SIZES,
  ...TRANSFERS,
  ...FAILURES,
] as const;

export type FaultCode = (typeof FAULT_CODES)[number];
