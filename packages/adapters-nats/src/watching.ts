// Following needs no consumer, so none can stall. The stream republishes each stored commit, and that is taken only as
// a hint to read the log. Hints can be lost with a node, so the streams' last sequences are polled as well.
import { RECORDS, Watchers } from "@castlog/host";
import type { Stop } from "@castlog/protocol";
import type { Link } from "./link.ts";

const POLL_MILLISECONDS = 1000;

export class Watching {
  private readonly watchers = new Watchers();
  /** For each watched table, this process's latest append, of which it needs no news. */
  private readonly own = new Map<string, string>();
  private timer: NodeJS.Timeout | undefined;
  private seen: readonly (string | number)[] = [];
  private count = 0;

  constructor(private readonly link: Link) {
    void (async () => {
      for await (const { type } of link.nc.status())
        if (type === "disconnect" || type === "reconnect") this.watchers.callAll();
    })();
  }

  appending(table: string, text: string): void {
    if (this.own.has(table)) this.own.set(table, text);
  }

  recordsChanged(): void {
    this.link.nc.publish(`${this.link.prefix}.records`);
  }

  watch(topic: string, onChange: () => void): Stop {
    const { nc, prefix } = this.link;
    const stop = this.watchers.add(topic, onChange);
    this.own.set(topic, "none yet");
    const subscription = nc.subscribe(topic === RECORDS ? `${prefix}.records` : `${prefix}.live.${topic}`, {
      callback: (error, message) => void ((error || message.string() !== this.own.get(topic)) && onChange()),
    });
    if (this.count++ === 0) this.pollSoon();
    return () => {
      stop();
      subscription.unsubscribe();
      this.own.delete(topic);
      if (--this.count === 0) this.close();
    };
  }

  close(): void {
    clearTimeout(this.timer);
    this.count = 0;
  }

  private pollSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.poll(), POLL_MILLISECONDS);
  }

  private async poll(): Promise<void> {
    const { jsm, stream, records } = this.link;
    // A failure counts as a change, now and once more when it ends, so that followers learn of both.
    const last = (name: string): Promise<string | number> =>
      jsm.streams.info(name).then(
        ({ state }) => `${state.last_seq} ${state.last_ts}`,
        () => Number.NaN,
      );
    const now = await Promise.all([last(stream), last(records.stream)]);
    if (this.count <= 0) return;
    if (now[0] !== this.seen[0]) this.watchers.callAll({ except: RECORDS });
    if (now[1] !== this.seen[1]) this.watchers.call(RECORDS);
    this.seen = now;
    this.pollSoon();
  }
}
