// The connection to NATS, and the stream and buckets in it.
import { setTimeout as sleep } from "node:timers/promises";
import { attempting, invalid, must, refuse, type Task } from "@castlog/core";
import {
  DiscardPolicy,
  JetStreamApiCodes,
  type JetStreamClient,
  type JetStreamManager,
  jetstreamManager,
  RetentionPolicy,
  StorageType,
  type StreamConfig,
} from "@nats-io/jetstream";
import { type KV, Kvm } from "@nats-io/kv";
import { connect, type NatsConnection } from "@nats-io/transport-node";
import { type NatsOptions, parseServers } from "./options.ts";
import { apiCode, faultOf, isPassing } from "./trouble.ts";

export interface Bucket {
  readonly kv: KV;
  readonly stream: string;
  /** What comes before a key in its subject. */
  readonly subject: string;
}

export interface Link {
  readonly nc: NatsConnection;
  readonly js: JetStreamClient;
  readonly jsm: JetStreamManager;
  readonly prefix: string;
  readonly stream: string;
  readonly records: Bucket;
  readonly cache: Bucket;
  /** Runs an action, and again through passing trouble, for as long as patience lasts. */
  readonly patiently: <A>(action: () => Promise<A>) => Task<A>;
}

const REQUEST_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 6000;
const MESSAGE_BYTES = 2 ** 20;

export function openLink(urls: string, options: NatsOptions): Task<Link> {
  let where = "";
  return attempting(
    async () => {
      const { prefix = "castlog", patienceMilliseconds = PATIENCE_MILLISECONDS } = options;
      if (!/^[a-z][a-z0-9_-]{0,40}$/.test(prefix))
        must(invalid("A NATS prefix is a short word of lower-case letters, digits, - and _."));
      const { servers, connection } = must(parseServers(urls));
      where = servers.join(", ");
      const patiently: Link["patiently"] = (action) =>
        attempting(
          async () => {
            for (const end = Date.now() + patienceMilliseconds; ; await sleep(100))
              try {
                return await action();
              } catch (error) {
                if (!isPassing(error) || Date.now() > end) throw error;
              }
          },
          (error) => faultOf(where, error),
        );
      const nc = await connect({
        name: "castlog",
        timeout: 3000,
        maxReconnectAttempts: -1,
        reconnectTimeWait: 250,
        pingInterval: 5000,
        // Capturing a stack for every request costs more than the request.
        noAsyncTraces: true,
        ...connection,
        ...options.connection,
        servers,
      });
      try {
        if (!nc.info?.jetstream)
          must(refuse("store-failed", `NATS at ${where} has JetStream turned off. Start nats-server with -js.`));
        if (nc.info && nc.info.max_payload < MESSAGE_BYTES)
          must(refuse("store-failed", `NATS at ${where} needs a max_payload of at least 1MB.`));
        const jsm = await jetstreamManager(nc, { checkAPI: false, timeout: REQUEST_MILLISECONDS });
        const replicas = options.replicas ?? (nc.info?.cluster ? 3 : 1);
        const stream = prefix.toUpperCase();
        const [, records, cache] = must(
          await patiently(() =>
            Promise.all([
              prepareLog(jsm, prefix, stream, replicas),
              prepareBucket(jsm, `${prefix}_records`, replicas),
              prepareBucket(jsm, `${prefix}_cache`, replicas),
            ]),
          )(),
        );
        return { nc, js: jsm.jetstream(), jsm, prefix, stream, records, cache, patiently };
      } catch (error) {
        await nc.close();
        throw error;
      }
    },
    (error) => faultOf(where, error),
  );
}

async function configOf(jsm: JetStreamManager, stream: string): Promise<StreamConfig | undefined> {
  try {
    return (await jsm.streams.info(stream)).config;
  } catch (error) {
    if (apiCode(error) === JetStreamApiCodes.StreamNotFound) return undefined;
    throw error;
  }
}

/** Refuses a stream that would ever drop what it has acknowledged. */
function vet(
  { name, storage, retention, max_age, max_msgs, max_bytes, discard }: StreamConfig,
  more: Record<string, boolean> = {},
): void {
  const faults = {
    "memory storage": storage !== StorageType.File,
    [`${retention} retention`]: retention !== RetentionPolicy.Limits,
    "a maximum age": max_age > 0,
    "a limit that discards old messages": (max_msgs > 0 || max_bytes > 0) && discard !== DiscardPolicy.New,
    ...more,
  };
  const [found] = Object.entries(faults).find(([, present]) => present) ?? [];
  if (found)
    must(
      refuse(
        "store-failed",
        `The NATS stream ${name} has ${found}, so castlog could lose history in it. Change that, or set another CASTLOG_NATS_PREFIX.`,
      ),
    );
}

async function prepareLog(jsm: JetStreamManager, prefix: string, name: string, replicas: number): Promise<void> {
  const subject = `${prefix}.log.>`;
  const config =
    (await configOf(jsm, name)) ??
    (
      await jsm.streams.add({
        name,
        subjects: [subject],
        storage: StorageType.File,
        discard: DiscardPolicy.New,
        deny_delete: true,
        deny_purge: true,
        num_replicas: replicas,
        // A subscriber to the log's own subjects would also see appends that lose their race.
        republish: { src: subject, dest: `${prefix}.live.>` },
      })
    ).config;
  vet(config, {
    "a limit on each subject": config.max_msgs_per_subject > 0,
    [`no subject ${subject}`]: !config.subjects?.includes(subject),
  });
}

/** Reads go to the leader, not to just any replica: a stale one could admit a revoked seat, or miss a command id. */
async function prepareBucket(jsm: JetStreamManager, name: string, replicas: number): Promise<Bucket> {
  const stream = `KV_${name}`;
  const kvm = new Kvm(jsm.jetstream());
  const config = await configOf(jsm, stream);
  if (config) vet(config);
  else await kvm.create(name, { history: 1, storage: StorageType.File, replicas, allow_direct: false });
  return { kv: await kvm.open(name, { allow_direct: false }), stream, subject: `$KV.${name}.` };
}
