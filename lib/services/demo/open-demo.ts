import type { Language } from "@/lib/core/language";
import type { Runtime } from "@/lib/runtime/current";

const NAMES = { da: "Eksempelbutik", en: "Example shop" };

/** Returns the user's demo account, and creates it the first time. */
export async function openDemo(
  { clock, demo, store }: Runtime,
  userId: string,
  language: Language,
): Promise<{ id: string }> {
  const { id, demoScenario } = await store.demo.open(userId, NAMES[language], new Date(clock()));
  if (demoScenario === null) await demo.of(id).jump("normal", language);
  return { id };
}
