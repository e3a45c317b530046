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

/** Whatever the content type says, since `curl -d` calls JSON a form. No body reads as `{}`. */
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
  const field = issue?.path.join(".") || undefined;
  const message = [field, issue?.message].filter(Boolean).join(": ");
  throw new Problem(400, "invalid_input", { field, message });
}

/** The schema of a route's dynamic segments. */
export const pathIds = <const Name extends string>(...names: Name[]) =>
  z.object(
    Object.fromEntries(names.map((name) => [name, z.string()])) as Record<Name, z.ZodString>,
  );
