import { useTranslations } from "next-intl";
import { useState } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Segmented } from "@/components/ui/segmented";

const SNIPPETS = {
  curl: (url: string, token: string) => `curl -H "X-Api-Key: ${token}" "${url}/postnumre/8000"`,
  JavaScript: (url: string, token: string) =>
    [
      `const reply = await fetch("${url}/postnumre/8000", {`,
      `  headers: { "X-Api-Key": "${token}" },`,
      "});",
      "console.log(await reply.json());",
    ].join("\n"),
};

/** The widget leaves `params` out when it fills a field by id, and has no option for how it fetches. */
export const widgetSnippet = (url: string, token: string) =>
  [
    "{",
    "  // The widget leaves out the token when it fills a field by id.",
    `  const byId = "${url}/autocomplete?id=";`,
    "  const open = XMLHttpRequest.prototype.open;",
    "  XMLHttpRequest.prototype.open = function (method, url, ...rest) {",
    `    if (String(url).startsWith(byId)) url += "&api_key=${token}";`,
    "    return open.call(this, method, url, ...rest);",
    "  };",
    "}",
    'dawaAutocomplete.dawaAutocomplete(document.getElementById("address"), {',
    `  baseUrl: "${url}",`,
    `  params: { api_key: "${token}" },`,
    "});",
  ].join("\n");

type Kind = keyof typeof SNIPPETS;

export function Snippets({ gatewayUrl, token }: { gatewayUrl: string; token: string }) {
  const t = useTranslations("keys.connect");
  const [kind, setKind] = useState<Kind>("curl");
  const options = (Object.keys(SNIPPETS) as Kind[]).map((value) => ({ value, label: value }));
  return (
    <div className="space-y-2">
      <h3 className="font-medium">{t("baseUrl")}</h3>
      <CodeBlock code={gatewayUrl} />
      <div className="flex items-center justify-between gap-2 pt-3">
        <h3 className="font-medium">{t("try")}</h3>
        <Segmented label={t("try")} options={options} value={kind} onChange={setKind} />
      </div>
      <CodeBlock code={SNIPPETS[kind](gatewayUrl, token)} />
    </div>
  );
}
