"use client";

import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ComponentProps } from "react";
import { Button } from "./button";
import { Input } from "./field";

export function PasswordInput(props: ComponentProps<typeof Input>) {
  const t = useTranslations("common");
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <Input
        type={shown ? "text" : "password"}
        autoCapitalize="none"
        spellCheck={false}
        className="[&>input]:pr-10"
        {...props}
      />
      <Button
        variant="ghost"
        size="icon"
        aria-label={t("showTyped")}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
        className="absolute top-1/2 right-0.5 -translate-y-1/2"
      >
        {shown ? <EyeOff /> : <Eye />}
      </Button>
    </div>
  );
}
