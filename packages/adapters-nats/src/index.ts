export { type NatsOptions, optionsFromEnvironment } from "./options.ts";
export { natsStore } from "./store.ts";
