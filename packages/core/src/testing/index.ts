export { storeContract } from "./contract.ts";
export { moves, numbered, playAll, SYSTEMS } from "./histories.ts";
export { faultOf, HOLDING, MIRA, newTable, ok, seatAt, TOM, until, VERA } from "./table.ts";
export { seededWorld } from "./world.ts";
