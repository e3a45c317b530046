import { stringify } from "csv-stringify/sync";
import type { Language } from "@/lib/core/language";
import { exactDkk, type Micros } from "@/lib/core/billing/money";

export type Cell = string | number | { micros: Micros } | null;

/** Excel splits columns and reads decimals by the computer's region, and cannot be told otherwise. */
const REGIONS = { da: { delimiter: ";", point: "," }, en: { delimiter: ",", point: "." } };

/** A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
const FORMULA = /^(?=\s*[=+\-@＝＋－＠])/;

/** Without it Excel misreads æ, ø and å. A `sep=` line would make it ignore the mark. */
const BYTE_ORDER_MARK = "\uFEFF";

export const toCsv = (rows: Cell[][], language: Language): string =>
  BYTE_ORDER_MARK + csvLines(rows, language);

/** Continues a file that `toCsv` began. */
export function csvLines(rows: Cell[][], language: Language): string {
  const { delimiter, point } = REGIONS[language];
  return stringify(rows, {
    delimiter,
    record_delimiter: "windows",
    // Also the other region's delimiter, in case the file is opened there.
    quoted_match: /[;\n\r]/,
    cast: {
      string: (text) => text.replace(FORMULA, "'"),
      object: (cell) => exactDkk((cell as { micros: Micros }).micros).replace(".", point),
    },
  });
}
