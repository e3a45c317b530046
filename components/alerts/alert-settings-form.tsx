import { useTranslations } from "next-intl";
import { useState } from "react";
import { SettingsForm } from "@/components/settings/settings-form";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input } from "@/components/ui/field";
import { useChange } from "@/lib/client/use-change";
import { api } from "@/lib/contracts/api";
import { MAX_LEVELS, parseLevels, TOPICS, type AlertSettings } from "@/lib/core/alerts/settings";

export function AlertSettingsForm({
  accountId,
  saved,
}: {
  accountId: string;
  saved: AlertSettings;
}) {
  const t = useTranslations("alerts.settings");
  const [typed, setTyped] = useState<string>();
  const [unreadable, setUnreadable] = useState(false);
  const saving = useChange(api.setAlertSettings({ id: accountId }), {
    onDone: () => setTyped(undefined),
  });
  const text = typed ?? saved.levels.join(", ");

  function submit(checked: Record<string, string>) {
    const levels = parseLevels(text);
    setUnreadable(!levels);
    if (levels) saving.mutate({ levels, muted: TOPICS.filter((topic) => !checked[topic]) });
  }

  return (
    <SettingsForm title={t("title")} description={t("about")} saving={saving} onSubmit={submit}>
      <div className="grid gap-3">
        {TOPICS.map((topic) => (
          <Checkbox
            key={topic}
            name={topic}
            label={t(`topics.${topic}`)}
            defaultChecked={!saved.muted.includes(topic)}
          />
        ))}
        <Field
          className="mt-1"
          label={t("levels")}
          hint={t("levelsHint")}
          error={unreadable && t("unreadable", { most: MAX_LEVELS })}
        >
          <Input
            unit="%"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      </div>
    </SettingsForm>
  );
}
