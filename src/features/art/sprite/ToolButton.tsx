import type { JSX } from "preact";
import { t } from "../../../ui/language.ts";

/** Each icon is strokes on a 24 × 24 grid, as the kit's are. */
const TOOLS = {
  pencil: { es: "Lápiz", en: "Pencil", icon: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" },
  fill: {
    es: "Rellenar",
    en: "Fill",
    icon: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15l-1.5 3.5a1.7 1.7 0 1 0 3 0z",
  },
  eraser: { es: "Goma", en: "Eraser", icon: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M8 20h12" },
  mirror: { es: "Espejo", en: "Mirror", icon: "M12 3v18M8 7v10H2zM16 7v10h6z" },
  flip: { es: "Voltear", en: "Flip", icon: "M4 8h16l-4-4M20 16H4l4 4" },
};

interface ToolButtonProps {
  tool: keyof typeof TOOLS;
  pressed?: boolean;
  onClick(): void;
}

export function ToolButton({ tool, pressed, onClick }: ToolButtonProps): JSX.Element {
  return (
    <button type="button" class="button plain" aria-pressed={pressed} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={TOOLS[tool].icon} />
      </svg>
      {t(TOOLS[tool])}
    </button>
  );
}
