import type { IncomingMessage } from "node:http";
import type { WebSocket } from "ws";
import type { Dial, NextTurn, Post } from "./transport.ts";

/** Unlike Node's own WebSocket, `ws` can hang up on a dead server at once. It loads only when a table is followed. */
export const dial: Dial = (url, { opened, received, closed }) => {
  let socket: WebSocket | undefined;
  let wanted = true;
  void import("ws").then(({ WebSocket }) => {
    if (!wanted) return;
    socket = new WebSocket(url, { perMessageDeflate: false });
    socket.on("open", opened).on("message", (data) => received(String(data)));
    // Every error is followed by "close".
    socket.on("close", closed).on("error", () => {});
  });
  return {
    send: (text) => socket?.send(text),
    close() {
      wanted = false;
      socket?.terminate();
    },
  };
};

const SILENCE_MILLISECONDS = 300_000;

/** Not `fetch`, whose first call takes longer than all the rest of a command. */
export const post: Post = async (url, { headers, body, signal }) => {
  const { request } = await (/^https/i.test(url) ? import("node:https") : import("node:http"));
  const { pipeline } = await import("node:stream");
  const response = await new Promise<IncomingMessage>((answered, failed) => {
    const sending = request(url, { method: "POST", headers, signal, timeout: SILENCE_MILLISECONDS }, answered);
    sending.on("error", failed).on("timeout", () => sending.destroy());
    if (typeof body === "string") sending.end(body);
    else pipeline(body instanceof Blob ? body.stream() : body, sending, (error) => error && failed(error));
  });
  return (await response.setEncoding("utf8").toArray()).join("");
};

export const nextTurn: NextTurn = (callback) => void setImmediate(callback);
