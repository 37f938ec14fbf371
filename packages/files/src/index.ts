export { printCaster } from "./caster-file.ts";
export { SHEET_BYTES, tooLarge } from "./cells.ts";
export { type Exporting, exportTable, FORMATS, type Format, isForSharing } from "./exporting.ts";
export { SHEET_KINDS } from "./header.ts";
export { isExport, openStory } from "./opening.ts";
export { previewSheets, type SheetPreview, type Source } from "./preview.ts";
export { printSheet } from "./spreadsheets.ts";
