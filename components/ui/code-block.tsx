import clsx from "clsx";
import { CopyButton } from "./copy-button";

interface Props {
  code: string;
  /** The words on the copy button, where "Copy" would not say enough. */
  copyLabel?: string;
  className?: string;
}

export function CodeBlock({ code, copyLabel, className }: Props) {
  return (
    <div
      className={clsx(
        "bg-subtle flex flex-wrap items-start justify-end gap-2 rounded-lg border p-2 text-left",
        className,
      )}
    >
      <pre className="min-w-0 flex-1 basis-56 px-1.5 py-1.5 text-[0.8125rem] leading-5 wrap-anywhere whitespace-pre-wrap">
        <code>{code}</code>
      </pre>
      <CopyButton text={code} label={copyLabel} />
    </div>
  );
}
