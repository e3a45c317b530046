import type { AlertSettings } from "@/lib/core/alerts/settings";
import type { Language } from "@/lib/core/language";
import type { Runtime } from "@/lib/runtime/create";
import type { Account } from "@/lib/store/accounts";
import type { AlertChannel } from "@/lib/store/alert-channels";
import { eventOf, type AlertEvent } from "./alert-event";

export interface DeliveryView {
  state: "delivered" | "waiting" | "retrying" | "failed";
  failure: string | null;
  triedAt: string | null;
}

/** The answer of `GET /api/accounts/{id}/alerts`. */
export interface AlertsView {
  settings: AlertSettings;
  canMail: boolean;
  channels: { id: string; type: AlertChannel["type"]; label: string; last: DeliveryView | null }[];
  /** Newest first. */
  alerts: (AlertEvent & { deliveries: (DeliveryView & { channelId: string })[] })[];
}

const ALERTS_SHOWN = 100;

export async function getAlerts(
  { store, config }: Runtime,
  account: Account,
  language: Language,
): Promise<AlertsView> {
  const channels = (await store.alertChannels.list(account.id)).map(async ({ id, type, label }) => {
    const last = await store.alertChannels.lastTried(id);
    return { id, type, label, last: last && viewOf(last) };
  });
  return {
    channels: await Promise.all(channels),
    settings: await store.alerts.settings(account.id),
    canMail: config.smtpUrl !== undefined,
    alerts: (await store.alerts.latest(account.id, ALERTS_SHOWN)).map((alert) => ({
      ...eventOf(alert, account, language, config.publicUrl),
      deliveries: alert.deliveries.map((it) => ({ channelId: it.channelId, ...viewOf(it) })),
    })),
  };
}

function viewOf(row: {
  dueAt: Date | null;
  triedAt: Date | null;
  failure: string | null;
}): DeliveryView {
  const { dueAt, triedAt, failure } = row;
  const state = failure ? (dueAt ? "retrying" : "failed") : dueAt ? "waiting" : "delivered";
  return { state, failure, triedAt: triedAt?.toISOString() ?? null };
}
