export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export function spread(values: number[]): string {
  return `${figure(Math.min(...values))}–${figure(Math.max(...values))}`;
}

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(rows: Record<string, string>[]) {
  const columns = Object.keys(rows[0] ?? {}).map((heading) => {
    const cells = rows.map((row) => row[heading] ?? "");
    const width = Math.max(...[heading, ...cells].map((cell) => cell.length));
    return [heading, "-".repeat(width), ...cells].map((cell) => cell.padEnd(width));
  });
  const lines = columns[0]?.map(
    (_, line) => `| ${columns.map((cells) => cells[line]).join(" | ")} |`,
  );
  console.log(`\n${lines?.join("\n")}\n`);
}
