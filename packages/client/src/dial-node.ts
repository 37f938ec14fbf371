import type { WebSocket } from "ws";
import type { Dial } from "./socket.ts";

/** Node 20 has no WebSocket of its own. `ws` loads only when a table is followed. */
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
