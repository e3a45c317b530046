const NAME = "Problem";

interface Details {
  /** The input at fault, so that a form can show the message beside it. */
  field?: string;
  /** For a code that has no message under `problems` in lib/i18n/messages. */
  message?: string;
  /** Fills the placeholders of the translated message. */
  values?: Record<string, string | number>;
}

/** A refusal that the caller can act on. Routes answer it in the caller's language. */
export class Problem extends Error {
  override readonly name = NAME;
  readonly field: Details["field"];
  readonly values: Details["values"];

  constructor(
    readonly status: number,
    readonly code: string,
    { field, message = code, values }: Details = {},
  ) {
    super(message);
    this.field = field;
    this.values = values;
  }
}

/** By name, because Next.js and the server each load their own copy of the class. */
export const isProblem = (error: unknown): error is Problem =>
  error instanceof Error && error.name === NAME;
