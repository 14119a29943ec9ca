/** Both editors' colours. Every ink meets WCAG AA on every ground: a test holds them to it. */
export const PALETTES = {
  light: {
    ground: {
      editor: "#ffffff",
      line: "#f5f7fb",
      widget: "#f7f8fb",
      selection: "#d6e4ff",
      match: "#fdf0b8",
      added: "#e0f6e4",
      removed: "#fde7e7",
    },
    ink: {
      text: "#1f2430",
      comment: "#566070",
      keyword: "#7a2fb8",
      string: "#116932",
      number: "#a03d00",
      type: "#0b5cad",
      error: "#b81f2d",
    },
    border: "#d5d9e2",
  },
  dark: {
    ground: {
      editor: "#171a23",
      line: "#1e222e",
      widget: "#212635",
      selection: "#283a60",
      match: "#433a17",
      added: "#173524",
      removed: "#43212a",
    },
    ink: {
      text: "#e3e7f0",
      comment: "#a2acc0",
      keyword: "#d0a8ff",
      string: "#8fdc9f",
      number: "#ffb877",
      type: "#86c5ff",
      error: "#ff9494",
    },
    border: "#394055",
  },
};

export const MONOSPACE =
  'ui-monospace, "Cascadia Mono", "SF Mono", Menlo, Consolas, "Roboto Mono", "DejaVu Sans Mono", "Liberation Mono", monospace';
export const LINE_HEIGHT = 1.55;
