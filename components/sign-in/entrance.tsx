import type { ComponentProps } from "react";
import { Doorway } from "@/components/shell/doorway";
import { LanguagePicker } from "@/components/shell/language-picker";
import { ClientMessages } from "@/lib/i18n/client-messages";

/** The frame of a page for someone who is not yet signed in. */
export function Entrance(props: ComponentProps<typeof Doorway>) {
  return (
    <ClientMessages namespaces={["signIn"]}>
      <Doorway corner={<LanguagePicker />} {...props} />
    </ClientMessages>
  );
}
