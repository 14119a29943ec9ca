import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];

/** The path of an installed Chrome, Chromium or Edge. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
