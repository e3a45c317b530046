/** The result of one check, with what to do unless it went well. */
export interface Finding {
  subject: string;
  verdict: "ok" | "warning" | "failed" | "unknown";
  text: string;
}

export const findingsOn =
  (subject: string) =>
  (verdict: Finding["verdict"], text: string): Finding => ({ subject, verdict, text });

export const lineOf = ({ subject, verdict, text }: Finding): string =>
  `${verdict.padEnd(8)}${subject}: ${text}`;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
