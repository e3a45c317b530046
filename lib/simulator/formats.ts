import type { Row } from "./records";

export type Content =
  { json: unknown } | { type: string; text: string } | { type: string; chunks: Iterable<string> };

const LINES_PER_CHUNK = 100;

/** `count` lines, going round `rows` as often as it takes, made only as fast as they are read. */
export function ndjson(rows: Row[], count = rows.length): Content {
  const lines = rows.slice(0, count).map((row) => `${JSON.stringify(row)}\n`);
  function* chunks() {
    for (let start = 0; start < count; start += LINES_PER_CHUNK) {
      const length = Math.min(LINES_PER_CHUNK, count - start);
      yield Array.from({ length }, (_, index) => lines[(start + index) % lines.length]).join("");
    }
  }
  return { type: "application/x-ndjson", chunks: chunks() };
}

function csv(rows: Row[]): Content {
  const cell = (value: unknown) => {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const table = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return { type: "text/csv", text: table.map((row) => `${row.map(cell).join()}\r\n`).join("") };
}

function geojson(rows: Row[]): Content {
  const features = rows.map((properties) => ({
    type: "Feature",
    geometry:
      "x" in properties ? { type: "Point", coordinates: [properties.x, properties.y] } : null,
    properties,
  }));
  return { json: { type: "FeatureCollection", features } };
}

export function formatRows(rows: Row[], format: string | null): Content | undefined {
  if (format === null || format === "json") return { json: rows };
  if (format === "csv") return csv(rows);
  if (format === "geojson") return geojson(rows);
  return format === "ndjson" ? ndjson(rows) : undefined;
}

/** JSON becomes text, and JSONP where a callback is named. */
export function serialise(content: Content, callback: string | null) {
  if (!("json" in content)) return content;
  const text = JSON.stringify(content.json);
  return callback && /^[\w$.]+$/.test(callback)
    ? { type: "application/javascript", text: `${callback}(${text});` }
    : { type: "application/json", text };
}
