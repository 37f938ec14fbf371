import type { Dial, NextTurn, Post } from "./transport.ts";

export const dial: Dial = (url, { opened, received, closed }) => {
  const socket = new WebSocket(url);
  socket.onopen = opened;
  socket.onmessage = ({ data }) => received(String(data));
  socket.onclose = closed;
  return socket;
};

export const post: Post = async (url, posting) => {
  const streaming = posting.body instanceof ReadableStream && { duplex: "half" as const };
  return (await fetch(url, { method: "POST", ...posting, ...streaming })).text();
};

export const nextTurn: NextTurn = (callback) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(undefined);
};
