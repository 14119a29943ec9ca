import type { JSX } from "preact";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  play: "M7 4.5v15l12-7.5z",
  stop: "M6 6h12v12H6z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5v14l9-7zM19 5v14",
  "step-back": "M18 5v14l-9-7zM5 5v14",
  slow: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  robot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings:
    "M10 3h4l.6 3 1.4.8 2.9-1 2 3.4-2.3 2v1.6l2.3 2-2 3.4-2.9-1-1.4.8-.6 3h-4l-.6-3-1.4-.8-2.9 1-2-3.4 2.3-2v-1.6l-2.3-2 2-3.4 2.9 1L9.4 6zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  send: "M21 3L3 10l7.5 3.5L14 21zM21 3L10.5 13.5",
  fold: "M5 5v14M16 7l-5 5 5 5",
  unfold: "M5 5v14M12 7l5 5-5 5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  info: "M12 11v5M12 7.8v.1M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  changes: "M8 4v8M4 8h8M13 18h8M19 4L5 21",
  reset: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  format: "M4 5h16M9 10h11M9 14.5h8M4 19.5h16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M8 11l4 4 4-4M5 19.5h14",
  upload: "M12 15V4M8 8l4-4 4 4M5 19.5h14",
  plus: "M12 5v14M5 12h14",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  history: "M3 5v5h5M3.5 10a9 9 0 1 1 .5 6M12 8v4.5l3 2",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  sort: "M7 9l5-5 5 5M7 15l5 5 5-5",
  bulb: "M9.5 17.5h5M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5",
  flask: "M9 3h6M10 3v6l-5.5 11h15L14 9V3M7 15h10",
  folder: "M3 5h6.5l2 2.5H21V19H3z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
