import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Traffic } from "./use-traffic";

/** Says what the chosen traffic consists of, and how far it can be trusted. */
export function TrafficNote({ traffic: { demand, opening, own } }: { traffic: Traffic }) {
  const t = useTranslations("planning");
  if (own && demand === 0) return <p className="text-muted border-t pt-4">{t("noTraffic")}</p>;
  return (
    <p className="text-muted border-t pt-4">
      <span className="text-ink font-medium">{t("demand", { count: demand })}</span>{" "}
      {own?.rough && (
        <>
          <Badge>{t("roughLabel")}</Badge> {t("rough")}{" "}
        </>
      )}
      {opening > 0 && t("opening", { count: opening })}{" "}
      {own && own.stopped > 0 && t("inflated", { count: own.stopped })}
    </p>
  );
}
