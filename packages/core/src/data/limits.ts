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
  steps: 5000,
  diceInRoll: 100,
  sides: 1000,
  openRequests: 20,
  seats: 500,
  /** In one inbox: whispers from one sender, and apart from those, all other messages. */
  unread: 100,
  /** Leaves room for headers under the 1 MiB that a NATS message holds. */
  commitBytes: 1_000_000,
} as const;
