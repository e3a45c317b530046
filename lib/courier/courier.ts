import type { Config } from "@/lib/config";
import { createMailer } from "./mailer";
import { createWebhooks } from "./webhooks";

export type Courier = ReturnType<typeof createCourier>;

/** Sends alerts by mail and webhook. `mail` and `post` resolve to a failure, or to null. */
export function createCourier(config: Config) {
  const [mailer, webhooks] = [createMailer(config), createWebhooks(config)];
  return {
    ...mailer,
    ...webhooks,
    async close() {
      mailer.close();
      await webhooks.close();
    },
  };
}
