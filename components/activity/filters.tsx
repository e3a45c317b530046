import { Select } from "@/components/ui/field";
import { ENDPOINT_GROUPS } from "@/lib/core/provider/endpoints";
import type { Queries } from "./requests";
import { useWords, type App } from "./use-words";
import { go, useAddress } from "./view-link";

interface FilterProps {
  /** Its name in the address. */
  name: string;
  label: string;
  value?: string;
  /** The words for no filter. */
  all: string;
  options: [value: string, text: string][];
  /** The words for a value that is none of the options. */
  unlisted?: string;
}

export function Filter({ name, label, value = "", all, options, unlisted = value }: FilterProps) {
  const address = useAddress();
  return (
    <Select
      className="max-w-44 sm:w-44"
      aria-label={label}
      value={value}
      onChange={({ target }) => go(address({ [name]: target.value }))}
    >
      <option value="">{all}</option>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
      {value && options.every(([each]) => each !== value) && (
        <option value={value}>{unlisted}</option>
      )}
    </Select>
  );
}

export function Filters({ apps, filter }: { apps: App[]; filter: Queries["activity"] }) {
  const { t, app } = useWords();
  return (
    <div className="grid grid-cols-2 gap-2 max-sm:w-full">
      <Filter
        name="integration"
        label={t("filter.app")}
        value={filter.integration}
        all={t("filter.allApps")}
        options={apps.map((it) => [it.id, app(it)])}
        unlisted={t("filter.unknownApp")}
      />
      <Filter
        name="endpoint"
        label={t("filter.endpoint")}
        value={filter.endpoint}
        all={t("filter.allEndpoints")}
        options={ENDPOINT_GROUPS.map((it) => [
          it,
          it === "other" || it === "key-check" ? t(`filter.${it}`) : `/${it}`,
        ])}
      />
    </div>
  );
}
