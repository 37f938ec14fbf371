/** Nothing that a user typed can become markup, a link or HTML. */
export const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~$]|:(?=\/\/)|(?<=www)\.|@/g, "\\$&");

export const tableOf = ([head = [], ...rows]: readonly (readonly string[])[]): string =>
  [head, head.map(() => "---"), ...rows.map((row) => row.map(escaped))]
    .map((row) => `| ${row.join(" | ")} |\n`)
    .join("");
