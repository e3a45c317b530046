import { createTranslator } from "next-intl";
import type { Language } from "@/lib/core/language";
import type { Problem } from "@/lib/services/problem";
import { MESSAGES } from "./messages";

/** Any namespace may word problems, by their codes, under the key `problems`. */
export const problemMessages = (language: Language): [code: string, text: string][] =>
  Object.values(MESSAGES[language]).flatMap((namespace: object) =>
    "problems" in namespace ? Object.entries(namespace.problems as Record<string, string>) : [],
  );

export function problemText(problem: Problem, language: Language): string {
  const text = problemMessages(language).find(([code]) => code === problem.code)?.[1];
  if (text === undefined) return problem.message;
  return createTranslator({ locale: language, messages: { text } })("text", problem.values);
}
