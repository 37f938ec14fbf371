export interface Limits {
  /** Of a request's body, or of a WebSocket message. */
  readonly messageBytes: number;
  /** Of a request's body from a GM, whose order may hold a whole spreadsheet. */
  readonly orderBytes: number;
  readonly importBytes: number;
  readonly connections: number;
  readonly connectionsPerSeat: number;
  /** For each seat, which may also use a few seconds' worth at once. */
  readonly callsPerSecond: number;
  /** How many calls of one seat may wait for their answers. A large one counts once for each `CALL_BYTES` of it. */
  readonly callsInFlight: number;
  /** A reader this far behind is dropped. It catches up from its cursor. */
  readonly backlogBytes: number;
  readonly helloMilliseconds: number;
  readonly idleTableMilliseconds: number;
}

export const LIMITS: Limits = {
  messageBytes: 2 ** 20,
  orderBytes: 2 ** 26,
  importBytes: 2 ** 31,
  connections: 20_000,
  connectionsPerSeat: 200,
  callsPerSecond: 1000,
  callsInFlight: 2000,
  backlogBytes: 8 * 2 ** 20,
  helloMilliseconds: 10_000,
  idleTableMilliseconds: 5 * 60_000,
};
