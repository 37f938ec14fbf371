// The dialogs that the GM and the players share. A phone does not need them at once.

export { DescribeDialog } from "./describe-dialog.tsx";
export { LineDialog } from "./line-dialog.tsx";
export { SayDialog } from "./say-dialog.tsx";
export { SheetDialog } from "./sheet.tsx";
export { WhyDialog } from "./why-dialog.tsx";
