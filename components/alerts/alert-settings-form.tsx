import { useTranslations } from "next-intl";
import { useState } from "react";
import { SettingsForm } from "@/components/settings/settings-form";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input } from "@/components/ui/field";
import { useChange } from "@/lib/client/use-change";
import { api } from "@/lib/contracts/api";
import {
  MAX_LEVELS,
  parseLevels,
  TOPICS,
  type AlertSettings,
  type Topic,
} from "@/lib/core/alerts/settings";

export function AlertSettingsForm({
  accountId,
  saved,
}: {
  accountId: string;
  saved: AlertSettings;
}) {
  const t = useTranslations("alerts.settings");
  const [typed, setTyped] = useState<string>();
  // Only the boxes that were clicked, so that the rest follow a colleague's changes.
  const [topics, setTopics] = useState<Partial<Record<Topic, boolean>>>({});
  const [unreadable, setUnreadable] = useState(false);
  const saving = useChange(api.setAlertSettings({ id: accountId }), {
    onDone() {
      setTyped(undefined);
      setTopics({});
    },
  });
  const text = typed ?? saved.levels.join(", ");

  function submit() {
    const levels = parseLevels(text);
    setUnreadable(!levels);
    if (levels) saving.mutate({ topics, levels: typed === undefined ? undefined : levels });
  }

  return (
    <SettingsForm title={t("title")} description={t("about")} saving={saving} onSubmit={submit}>
      <div className="grid gap-3">
        {TOPICS.map((topic) => (
          <Checkbox
            key={topic}
            label={t(`topics.${topic}`)}
            checked={topics[topic] ?? !saved.muted.includes(topic)}
            onChange={({ target }) => setTopics({ ...topics, [topic]: target.checked })}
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
