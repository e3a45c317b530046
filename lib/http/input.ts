import { z } from "zod";
import type { Language } from "@/lib/core/language";
import { Problem } from "@/lib/services/problem";

export const MAX_BODY_KB = 64;

export async function readBody(request: Request): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_KB * 1000) {
      throw new Problem(413, "body_too_large", { values: { most: MAX_BODY_KB } });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Ignores the content type, since `curl -d` labels JSON as a form. An empty body gives `{}`. */
export async function readJson(request: Request): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(request));
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new Problem(400, "invalid_json");
  }
}

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, language: Language) {
  const result = schema.safeParse(input, { error: z.locales[language]().localeError });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === "unrecognized_keys") throw unknownField([...issue.path, issue.keys[0]]);
  const field = issue?.path.join(".") || undefined;
  const message = [field, issue?.message].filter(Boolean).join(": ");
  throw new Problem(400, "invalid_input", { field, message });
}

/**
 * A field that the schema leaves out is refused, at any depth, since ignoring it would do something
 * other than what was asked. A body's schema must therefore keep the names of its fields.
 */
export function parseBody<Value>(schema: z.ZodType<Value>, body: unknown, language: Language) {
  const parsed = parseInput(schema, body, language);
  refuseDropped(body, parsed, []);
  return parsed;
}

const hasFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function refuseDropped(sent: unknown, kept: unknown, path: string[]): void {
  if (!hasFields(sent) || !hasFields(kept)) return;
  for (const [name, value] of Object.entries(sent)) {
    if (!Object.hasOwn(kept, name)) throw unknownField([...path, name]);
    refuseDropped(value, kept[name], [...path, name]);
  }
}

function unknownField(path: unknown[]): Problem {
  const field = path.join(".");
  return new Problem(400, "unknown_field", { field, values: { field } });
}
