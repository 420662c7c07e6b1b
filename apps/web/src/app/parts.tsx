// Small pieces that several panels use.
import type { Signal } from "@preact/signals";
import { X, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "./state.ts";

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function IconButton(props: { icon: LucideIcon; label: string; disabled?: boolean; onClick: () => void }) {
  const { icon: Icon, label, ...rest } = props;
  return (
    <button type="button" class="quiet icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

/** The library's messages put code between backquotes. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>;
}

/** Holds an element that something other than Preact looks after. */
export function Slot({ element, ...rest }: { element: HTMLElement; class: string; hidden?: boolean }) {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => slot.current?.replaceChildren(element), [element]);
  return <div ref={slot} {...rest} />;
}

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && closeDialog()}
      onMouseDown={(event) => event.target === dialog.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** The edge between two panes. `share` is the first one's percentage of their parent. */
export function Splitter({ share, label, upright }: { share: Signal<number>; label: string; upright?: boolean }) {
  const [least, most] = [20, 80];
  const set = (value: number) => (share.value = Math.round(Math.min(Math.max(value, least), most) * 10) / 10);
  const steps: Record<string, number> = upright ? { ArrowLeft: -2, ArrowRight: 2 } : { ArrowUp: -2, ArrowDown: 2 };
  return (
    <div
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={upright ? "vertical" : "horizontal"}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={share.value}
      onKeyDown={({ key }) => set(share.value + (steps[key] ?? 0))}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = currentTarget.parentElement?.getBoundingClientRect();
        if (box && currentTarget.hasPointerCapture(pointerId))
          set(100 * (upright ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
      }}
    />
  );
}
