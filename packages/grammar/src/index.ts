export { complete } from "./completion.ts";
export { printFault } from "./fixes.ts";
export { parseOrder, withWhoeverIsUp } from "./grammar.ts";
export { Line, nameOf, type Option, type Syntax, scan, split } from "./line.ts";
export { rulingOf, sizeOf } from "./options.ts";
export { rollsMeant } from "./short-forms.ts";
export { parseLine } from "./slots.ts";
export { grammar, type Known, verbsOf } from "./verbs.ts";
