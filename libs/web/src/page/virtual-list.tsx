import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "./keys.ts";

/** Rows are drawn in blocks of this many, with one to spare at each end, so most scrolling redraws nothing. */
const BLOCK = 12;

interface VirtualListProps {
  label: string;
  count: number;
  cursor: number;
  onCursor(index: number): void;
  row(index: number): JSX.Element;
}

/** Draws only the rows near the window, and moves a cursor among them. The style sheet gives their height as `--row`. */
export function VirtualList({ label, count, cursor, onCursor, row }: VirtualListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [inView, setInView] = useState(BLOCK);
  const shownCursor = useRef(0);

  const measure = (): void => {
    const { top = 0, height = 0 } = list.current?.getBoundingClientRect() ?? {};
    if (height === 0) return;
    setFirst(Math.max(0, Math.floor((-top * count) / height / BLOCK) - 1) * BLOCK);
    setInView(Math.ceil((innerHeight * count) / height));
  };
  useLayoutEffect(() => {
    if (cursor !== shownCursor.current)
      marker.current?.scrollIntoView({ block: Math.abs(cursor - shownCursor.current) > inView ? "center" : "nearest" });
    shownCursor.current = cursor;
    measure();
    for (const type of ["scroll", "resize"]) addEventListener(type, measure);
    return () => {
      for (const type of ["scroll", "resize"]) removeEventListener(type, measure);
    };
  }, [cursor, count]);

  const moveBy = (step: number) => (): void => {
    list.current?.focus({ preventScroll: true });
    onCursor(Math.max(0, Math.min(count - 1, cursor + step)));
  };
  const page = Math.ceil(inView * 0.6);
  useKeys({
    j: moveBy(1),
    ArrowDown: moveBy(1),
    k: moveBy(-1),
    ArrowUp: moveBy(-1),
    PageDown: moveBy(page),
    PageUp: moveBy(-page),
    End: moveBy(count),
    Home: moveBy(-count),
  });

  const length = Math.max(0, Math.min(count - first, inView + 3 * BLOCK));
  return (
    <div
      class="virtual"
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={`row-${cursor}`}
      style={{ "--count": count }}
    >
      <div class="marker" ref={marker} style={{ "--at": cursor }} />
      {Array.from({ length }, (_, offset) => first + offset).map((index) => (
        <div
          key={index}
          id={`row-${index}`}
          role="option"
          aria-selected={index === cursor}
          aria-posinset={index + 1}
          aria-setsize={count}
          style={{ "--at": index }}
          onClick={() => onCursor(index)}
        >
          {row(index)}
        </div>
      ))}
    </div>
  );
}
