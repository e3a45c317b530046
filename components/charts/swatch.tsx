export function Swatch({ color }: { color: string }) {
  return <span className="inline-block size-2 shrink-0 rounded-xs" style={{ background: color }} />;
}
