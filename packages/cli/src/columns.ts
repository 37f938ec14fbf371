import stringWidth from "fast-string-width";

/** Lines up cells by how wide a terminal draws them, which for 王 or an emoji is not their length. */
export function columns(rows: readonly (readonly string[])[], alignRight: readonly number[] = []): string[] {
  const widths = rows.map((row) => row.map((cell) => stringWidth(cell)));
  const widest = (column: number): number => widths.reduce((most, row) => Math.max(most, row[column] ?? 0), 0);
  const room = Array.from({ length: Math.max(0, ...rows.slice(0, 1).map((row) => row.length)) }, (_, column) =>
    widest(column),
  );
  return rows.map((row, r) =>
    row
      .map((cell, c) => {
        const gap = " ".repeat((room[c] ?? 0) - (widths[r]?.[c] ?? 0));
        return alignRight.includes(c) ? gap + cell : cell + gap;
      })
      .join("  ")
      .trimEnd(),
  );
}
