export { complete } from "./completion.ts";
export { printFault } from "./fixes.ts";
export { grammar, parseOrder, rollsMeant, verbsOf, withWhoeverIsUp } from "./grammar.ts";
export { Line, nameOf, type Option, type Syntax, scan, split } from "./line.ts";
export { rulingOf, sizeOf } from "./options.ts";
export { parseLine } from "./slots.ts";
