/** Every limit on what a table holds. Each is far above real play. */
export const LIMITS = {
  name: 80,
  text: 1000,
  /** Of a description or the GM's notes on a caster, which may have line breaks. */
  prose: 10_000,
  number: 1_000_000,
  casters: 2000,
  effects: 5000,
  /** In the bestiary. The same number of encounters fits beside them. */
  creatures: 2000,
  /** Of one creature, in an encounter or brought in at once. */
  copies: 100,
  modifiers: 30,
  /** Of one caster. */
  skills: 200,
  /** Of one Effect that a caster has. */
  charges: 10_000,
  /** At one table. A cast counts once, however many bear it. */
  conditions: 5000,
  /** How many rounds of one wait may change something, and how many ticks and upkeeps they may hold in all. */
  rounds: 1000,
  ticks: 5000,
  /** Of a batch. One row of an import can take several. */
  steps: 50_000,
  diceInRoll: 100,
  sides: 1000,
  openRequests: 20,
  seats: 500,
  /** In one inbox: whispers from one sender, and apart from those, all other messages. */
  unread: 100,
  /** Pending rolls: those that one player owes, and all at one table. */
  ownPending: 500,
  pending: 5000,
  /** What one seat may add to the log in a day. The host's own link has no such limit. */
  playerCharacters: 50_000_000,
  coGmCharacters: 1_000_000_000,
  /** How many rulings one revision may change. */
  changes: 200_000,
  commitCharacters: 200_000_000,
} as const;
