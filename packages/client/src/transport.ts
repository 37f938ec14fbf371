// What a platform gives the client: a WebSocket, a POST, and a turn of its event loop.
interface SocketEvents {
  readonly opened: () => void;
  readonly received: (text: string) => void;
  readonly closed: () => void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export type Dial = (url: string, events: SocketEvents) => Socket;

export type Body = string | Blob | ReadableStream<Uint8Array>;

export interface Posting {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Body;
  readonly signal?: AbortSignal;
}

/** Gives the text of the answer, whatever its status. It rejects when none comes. */
export type Post = (url: string, posting: Posting) => Promise<string>;

/** Calls back once whatever else is due has run, and with none of the delay that a timer has. */
export type NextTurn = (callback: () => void) => void;
