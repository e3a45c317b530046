import { useState, type KeyboardEvent, type MouseEventHandler, type ReactNode } from "react";
import { ColumnDetails } from "./column-details";
import type { Column } from "./columns";
import { PATTERNS } from "./patterns";
import { TimePanel, type Panel } from "./time-panel";

export interface TimeColumn extends Omit<Column, "values"> {
  /** Under the axis. */
  tick: string;
  /** Its link's name, for screen readers. */
  summary: string;
  isUnknown: boolean;
  /** Shaded, as while an incident lasts. */
  isTroubled: boolean;
  /** An icon under the plots, with a line up through them. */
  mark?: ReactNode;
}

interface Props {
  label: string;
  unknownLabel: string;
  columns: TimeColumn[];
  panels: Panel[];
  tickEvery: number;
  onOpen: MouseEventHandler<HTMLAnchorElement>;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const links = [...event.currentTarget.querySelectorAll("a")];
  const at = links.findIndex((link) => link === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: links.length - 1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  links[to]?.focus();
}

/**
 * Plots that share a time axis, where each column is one link through all of them. It is plain
 * HTML, so the server draws it whole and the links work before any script has loaded.
 */
export function TimeChart({ label, unknownLabel, columns, panels, tickEvery, onOpen }: Props) {
  const [pointed, setPointed] = useState<number>();
  const [focused, setFocused] = useState(0);
  const { length } = columns;
  const tabStop = columns[focused]?.href ? focused : columns.findIndex(({ href }) => href);
  const detailed = pointed !== undefined && columns[pointed]?.href ? pointed : undefined;

  return (
    <div className="ml-12">
      <div className="relative pb-5">
        {panels.map((panel) => (
          <TimePanel key={panel.title} panel={panel} length={length} />
        ))}
        <div
          role="group"
          aria-label={label}
          className="*:[[href]]:hover:bg-ink/6 *:aria-[current]:bg-accent/15 absolute inset-0 flex *:relative *:min-w-0 *:flex-1 *:-outline-offset-1"
          onKeyDown={moveFocus}
          onPointerLeave={() => setPointed(undefined)}
          onBlur={() => setPointed(undefined)}
        >
          {columns.map(({ href, summary, isUnknown, isTroubled, marked, mark }, index) =>
            href ? (
              <a
                key={index}
                href={href}
                className={isTroubled ? "bg-danger/10" : undefined}
                aria-label={summary}
                aria-current={marked ? "time" : undefined}
                tabIndex={index === tabStop ? 0 : -1}
                onClick={onOpen}
                onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(index)}
                onFocus={({ target }) => {
                  setFocused(index);
                  if (target.matches(":focus-visible")) setPointed(index);
                }}
              >
                {mark && <MarkLine>{mark}</MarkLine>}
              </a>
            ) : (
              <span
                key={index}
                title={isUnknown ? unknownLabel : undefined}
                style={isUnknown ? { background: PATTERNS.unknown } : undefined}
              />
            ),
          )}
        </div>
        {detailed !== undefined && (
          <div
            aria-hidden
            className="pointer-events-none absolute top-6 z-10 max-sm:right-0! max-sm:left-auto!"
            style={
              detailed < length / 2
                ? { left: `calc(${((detailed + 1) / length) * 100}% + 8px)` }
                : { right: `calc(${(1 - detailed / length) * 100}% + 8px)` }
            }
          >
            <ColumnDetails column={columns[detailed]} />
          </div>
        )}
      </div>
      <div aria-hidden className="text-muted relative h-4 text-[0.6875rem] whitespace-nowrap">
        {columns.map(
          ({ tick }, index) =>
            index % tickEvery === 0 && (
              <span
                key={index}
                className="absolute -translate-x-1/2"
                style={{ left: `${((index + 0.5) / length) * 100}%` }}
              >
                {tick}
              </span>
            ),
        )}
      </div>
    </div>
  );
}

function MarkLine({ children }: { children: ReactNode }) {
  return (
    <span className="before:border-line-strong/70 pointer-events-none absolute inset-y-0 left-1/2 flex w-0 flex-col items-center gap-1 pb-0.5 before:grow before:border-l before:border-dotted">
      {children}
    </span>
  );
}
