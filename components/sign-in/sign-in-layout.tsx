import type { ComponentProps } from "react";
import { PublicLayout } from "@/components/shell/public-layout";
import { LanguagePicker } from "@/components/shell/language-picker";
import { ClientMessages } from "@/lib/i18n/client-messages";

/** The frame of a page for someone who is not yet signed in. */
export function SignInLayout(props: ComponentProps<typeof PublicLayout>) {
  return (
    <ClientMessages namespaces={["signIn"]}>
      <PublicLayout corner={<LanguagePicker />} {...props} />
    </ClientMessages>
  );
}
