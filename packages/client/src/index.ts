export { parseLink, printLink } from "./link.ts";
export { connect, type Options, type RemoteLobby, type RemoteTable } from "./remote.ts";
export type { Dial } from "./transport.ts";
export { realWorld } from "./world.ts";
