// Appending to and reading a table's subject. A position is the stream's sequence, so a table's positions have gaps.

import type { Stored } from "@castlog/host";
import { CONFLICT, isFull } from "@castlog/host";
import { AckPolicy, DeliverPolicy, type StoredMsg } from "@nats-io/jetstream";
import { nanos, TimeoutError } from "@nats-io/transport-node";
import { isLarge, remember, standsForParts, storeParts, textOf } from "./large.ts";
import type { Link } from "./link.ts";
import { isConflict } from "./trouble.ts";

/** A short tail is quicker to ask for one by one than through a consumer. */
const FEW = 6;
const FETCH_MILLISECONDS = 1500;

const subjectOf = ({ prefix }: Link, table: string): string => `${prefix}.log.${table}`;

const stored = (message: StoredMsg | null): Stored | undefined =>
  message ? { position: message.seq, text: message.string() } : undefined;

/** The message after this position, as the stream holds it. */
async function next(link: Link, table: string, after: number): Promise<Stored | undefined> {
  const query = { seq: after + 1, next_by_subj: subjectOf(link, table) };
  return stored(await link.jsm.streams.getMessage(link.stream, query));
}

/** A stream cannot be restored, and then be written to by others, within this time. */
const FRESH_MILLISECONDS = 100;

/** A commit that the stream must hold, and if this process stored it, when it began to. */
export interface Previous {
  readonly text: string;
  readonly sent?: number;
}

/**
 * Gives an action that is safe to run again after any failure: the commit is stored at most once. JetStream can check
 * only the sequence of the previous commit, which after a restore may be another's, so its text is read back first.
 */
export function appending(
  link: Link,
  table: string,
  expected: number,
  text: string,
  previous?: Previous,
): () => Promise<number | typeof CONFLICT> {
  // A 2.9 cluster lets several writers pass the sequence check. Giving all rivals one message id lets only one through.
  const options = { expect: { lastSubjectSequence: expected }, msgID: `${table}:${expected}` };
  let tries = 0;
  let message = isLarge(text) ? undefined : text;
  return async () => {
    const isFresh = previous?.sent !== undefined && Date.now() - previous.sent < FRESH_MILLISECONDS;
    if (previous && !isFresh) {
      const there = await next(link, table, expected - 1);
      if (!there || (await textOf(link, there.text)) !== previous.text) return CONFLICT;
    }
    if (message === undefined) {
      // Parts stay in the stream for ever, so none are stored for an append that has lost already.
      if (await next(link, table, expected)) return CONFLICT;
      message = await storeParts(link, table, text);
      remember(link, message, text);
    }
    tries++;
    try {
      const { seq, duplicate } = await link.js.publish(subjectOf(link, table), message, options);
      if (!duplicate) return seq;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    if (tries === 1) return CONFLICT;
    // An earlier try went unanswered, so the winner may be this very commit.
    const winner = await next(link, table, expected);
    if (!winner) throw new TimeoutError();
    return winner.text === message ? winner.position : CONFLICT;
  };
}

export async function read(link: Link, table: string, after: number, limit: number): Promise<Stored[]> {
  const page: Stored[] = [];
  for (const { position, text } of await messagesAfter(link, table, after, limit)) {
    const isWhole = !standsForParts(text);
    page.push({ position, text: isWhole ? text : await textOf(link, text) });
    if (!isWhole && isFull(page, limit)) break;
  }
  return page;
}

async function messagesAfter(link: Link, table: string, after: number, limit: number): Promise<Stored[]> {
  const last = stored(await link.jsm.streams.getMessage(link.stream, { last_by_subj: subjectOf(link, table) }));
  if (!last || last.position <= after) return [];
  if (last.position === after + 1) return [last];
  const found: Stored[] = [];
  const reached = (): number => found.at(-1)?.position ?? after;
  const wanted = (): boolean => found.length < limit && reached() < last.position;
  while (wanted()) {
    // A consumer dies in silence with its node. Whatever it fails to bring is then asked of the leader.
    if (found.length === 1 && Math.min(limit, last.position - reached()) > FEW)
      await consume(link, table, reached(), limit - 1, (commit) => found.push(commit) > 0 && wanted()).catch(() => {});
    if (!wanted()) break;
    const commit = reached() + 1 === last.position ? last : await next(link, table, reached());
    if (!commit) throw new TimeoutError();
    found.push(commit);
  }
  return found;
}

/** Hands over commits in order, through a consumer made for this one read, for as long as `take` wants more. */
async function consume(
  link: Link,
  table: string,
  after: number,
  limit: number,
  take: (commit: Stored) => boolean,
): Promise<void> {
  const { js, jsm, stream } = link;
  const info = await jsm.consumers.add(stream, {
    // One subject as a string: a list of them needs NATS 2.10.
    filter_subject: subjectOf(link, table),
    deliver_policy: DeliverPolicy.StartSequence,
    opt_start_seq: after + 1,
    ack_policy: AckPolicy.None,
    mem_storage: true,
    num_replicas: 1,
    inactive_threshold: nanos(10_000),
  });
  try {
    const messages = await js.consumers
      .getConsumerFromInfo(info)
      .fetch({ max_messages: limit, expires: FETCH_MILLISECONDS });
    const giveUp = setTimeout(() => void messages.close(), FETCH_MILLISECONDS);
    let delivered = 0;
    try {
      for await (const message of messages)
        if (message.info.deliverySequence !== ++delivered || !take({ position: message.seq, text: message.string() }))
          break;
    } finally {
      clearTimeout(giveUp);
    }
  } finally {
    jsm.consumers.delete(stream, info.name).catch(() => {});
  }
}
