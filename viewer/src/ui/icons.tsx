import type { VNode } from "preact";

/** Strokes on a square of 24. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z",
  turnBack: "M6 6v12M18 6l-8 6 8 6z",
  turnOn: "M18 6v12M6 6l8 6-8 6z",
  substepBack: "M14 7l-5 5 5 5",
  substepOn: "M10 7l5 5-5 5",
  closer: "M12 6v12M6 12h12",
  farther: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",
  drawings: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  link: "M9 15l6-6M11 6l1-1a4.900 4.900 0 0 1 7 7l-1 1M13 18l-1 1a4.900 4.900 0 0 1-7-7l1-1",
  done: "M5 13l4 4L19 7",
  open: "M3 19V5h6l2 3h10v11z",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** For a button that switches something on and off. */
  isOn?: boolean;
  press: () => void;
}

export function IconButton({ icon, label, isOn, press }: IconButtonProps): VNode {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={press}
    >
      <Icon name={icon} />
    </button>
  );
}
