type KeyPress = Record<"ctrlKey" | "metaKey" | "altKey" | "shiftKey", boolean> & { key: string };

/** `run` starts the game afresh. `save` is pressed by reflex, so it counts as any edit does. */
export type RunShortcut = "run" | "save";

/** AltGr arrives as Ctrl and Alt together, and is no shortcut. */
export function runShortcutOf(press: KeyPress): RunShortcut | undefined {
  if (!(press.ctrlKey || press.metaKey) || press.altKey || press.shiftKey) return undefined;
  if (press.key === "Enter") return "run";
  return press.key.toLowerCase() === "s" ? "save" : undefined;
}
