export { type Server, type ServerOptions, serve } from "./server.ts";
