import { storeContract } from "../testing/index.ts";
import { memoryStore } from "./memory.ts";

storeContract("memory", async () => {
  const store = memoryStore();
  return { stores: [store, store] };
});
