// Makes the stream and the buckets on first use, and checks that those which are there keep what they acknowledge.
import type { Refusal, Result } from "@castlog/core";
import { fault, unless } from "@castlog/core";
import {
  DiscardPolicy,
  JetStreamApiCodes,
  type JetStreamManager,
  PersistMode,
  RetentionPolicy,
  StorageType,
  type StreamConfig,
} from "@nats-io/jetstream";
import { type KV, Kvm } from "@nats-io/kv";
import { apiCode } from "./trouble.ts";

export interface Bucket {
  readonly kv: KV;
  readonly stream: string;
  /** What comes before a key in its subject. */
  readonly subject: string;
}

export interface Wanted {
  readonly prefix: string;
  readonly replicas?: number;
  readonly maxBytes?: number;
  /** Whether the server names a cluster. A single leaf node does too, though it can hold only one replica. */
  readonly clustered: boolean;
}

interface Size {
  readonly replicas: number;
  readonly maxBytes?: number;
}

const NOT_CLUSTERED = 10074;
const MAX_BYTES_REQUIRED = 10113;
const MOST_BYTES = 2 ** 30;

/** How the room is divided, where the account insists on a limit for every stream. */
const SHARES = { log: 0.75, cache: 0.2, records: 0.05 };

async function configOf(jsm: JetStreamManager, stream: string): Promise<StreamConfig | undefined> {
  try {
    return (await jsm.streams.info(stream)).config;
  } catch (error) {
    if (apiCode(error) === JetStreamApiCodes.StreamNotFound) return undefined;
    throw error;
  }
}

/** Refuses a stream that would ever drop what it has acknowledged. */
export function checkConfig(
  { name, storage, retention, max_age, max_msgs, max_bytes, discard, persist_mode }: StreamConfig,
  more: Record<string, boolean> = {},
): Refusal {
  const faults = {
    "memory storage": storage !== StorageType.File,
    "persist_mode async": persist_mode === PersistMode.Async,
    [`${retention} retention`]: retention !== RetentionPolicy.Limits,
    "a maximum age": max_age > 0,
    "a limit that discards old messages": (max_msgs > 0 || max_bytes > 0) && discard !== DiscardPolicy.New,
    ...more,
  };
  const [found] = Object.entries(faults).find(([, present]) => present) ?? [];
  const advice = "Change that, or set another CASTLOG_NATS_PREFIX.";
  return found === undefined
    ? undefined
    : fault("store-failed", `The NATS stream ${name} has ${found}, so castlog could lose history in it. ${advice}`);
}

/** A limit is reserved in full, so this asks for half of what the account has free. */
async function limitFor(jsm: JetStreamManager, { maxBytes }: Wanted, replicas: number, share: number): Promise<number> {
  const account = await jsm.getAccountInfo();
  const { limits, storage } =
    Object.entries(account.tiers ?? {}).find(([tier]) => tier === `R${replicas}`)?.[1] ?? account;
  const free = limits.max_storage > 0 ? (limits.max_storage - storage) / replicas : Number.POSITIVE_INFINITY;
  const bytes = Math.floor(share * (maxBytes ?? Math.min(MOST_BYTES, free / 2)));
  return limits.storage_max_stream_bytes > 0 ? Math.min(bytes, limits.storage_max_stream_bytes) : bytes;
}

/** The server is the judge of what it can hold, so this asks for the most, and gives way to what it answers. */
async function make<A>(
  jsm: JetStreamManager,
  wanted: Wanted,
  share: number,
  add: (size: Size) => Promise<A>,
): Promise<A> {
  for (let size: Size = { replicas: wanted.replicas ?? (wanted.clustered ? 3 : 1) }; ;) {
    try {
      return await add(size);
    } catch (error) {
      if (apiCode(error) === NOT_CLUSTERED && wanted.replicas === undefined && size.replicas > 1)
        size = { replicas: 1 };
      else if (apiCode(error) === MAX_BYTES_REQUIRED && size.maxBytes === undefined)
        size = { ...size, maxBytes: await limitFor(jsm, wanted, size.replicas, share) };
      else throw error;
    }
  }
}

export async function prepareLog(jsm: JetStreamManager, wanted: Wanted): Promise<Result<string>> {
  const name = wanted.prefix.toUpperCase();
  const subject = `${wanted.prefix}.log.>`;
  const add = async ({ replicas, maxBytes = -1 }: Size): Promise<StreamConfig> => {
    const { config } = await jsm.streams.add({
      name,
      subjects: [subject],
      storage: StorageType.File,
      discard: DiscardPolicy.New,
      deny_delete: true,
      deny_purge: true,
      num_replicas: replicas,
      max_bytes: maxBytes,
      // A subscriber to the log's own subjects would also see appends that lose their race.
      republish: { src: subject, dest: `${wanted.prefix}.live.>` },
    });
    return config;
  };
  const config = (await configOf(jsm, name)) ?? (await make(jsm, wanted, SHARES.log, add));
  const refusal = checkConfig(config, {
    "a limit on each subject": config.max_msgs_per_subject > 0,
    [`no subject ${subject}`]: !config.subjects?.includes(subject),
  });
  return unless(refusal, name);
}

/** Reads go to the leader, not to just any replica: a stale one could admit a revoked seat, or miss a command id. */
export async function prepareBucket(
  jsm: JetStreamManager,
  wanted: Wanted,
  of: "records" | "cache",
): Promise<Result<Bucket>> {
  const name = `${wanted.prefix}_${of}`;
  const stream = `KV_${name}`;
  const kvm = new Kvm(jsm.jetstream());
  const add = ({ replicas, maxBytes = -1 }: Size): Promise<KV> =>
    kvm.create(name, { history: 1, storage: StorageType.File, replicas, max_bytes: maxBytes, allow_direct: false });
  const config = await configOf(jsm, stream);
  if (!config) await make(jsm, wanted, SHARES[of], add);
  const kv = await kvm.open(name, { allow_direct: false });
  return unless(config && checkConfig(config), { kv, stream, subject: `$KV.${name}.` });
}
