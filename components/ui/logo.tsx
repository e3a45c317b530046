export function Logo() {
  return (
    <svg viewBox="0 0 32 32" aria-hidden className="size-7 shrink-0">
      <rect width="32" height="32" rx="8" className="fill-accent" />
      <path
        d="M9.5 23v-5M16 23V9m6.5 14v-9"
        strokeWidth="4"
        strokeLinecap="round"
        className="stroke-on-accent"
      />
    </svg>
  );
}
