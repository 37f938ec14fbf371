import type { Dial } from "./socket.ts";

export const dial: Dial = (url, { opened, received, closed }) => {
  const socket = new WebSocket(url);
  socket.onopen = opened;
  socket.onmessage = ({ data }) => received(String(data));
  socket.onclose = closed;
  return socket;
};
