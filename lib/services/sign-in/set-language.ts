import type { Language } from "@/lib/core/language";
import type { Runtime } from "@/lib/runtime/current";

export const setLanguage = (runtime: Runtime, userId: string, language: Language) =>
  runtime.store.users.setLanguage(userId, language);
