import { byId, type Key, type Tab } from "../../support/main-job.ts";
import { startSession } from "./webdriver.ts";

/** WebDriver's names for keys. */
const KEYS: Record<Key | "Control", string> = {
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  Home: "\uE011",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  a: "a",
};

const stroke = (value: string, meanwhile: object[] = []) => [
  { type: "keyDown", value },
  ...meanwhile,
  { type: "keyUp", value },
];

export async function launchWebKit(): Promise<Tab> {
  const { send, end } = await startSession();
  await send("window/rect", { width: 1366, height: 800 });
  await send("timeouts", { script: 60_000 });

  const evaluate = (expression: string) =>
    send("execute/sync", { script: `return ${expression}`, args: [] });
  const find = (value: string) => send("element", { using: "css selector", value });
  const keys = (actions: object[]) =>
    send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });

  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate,
    async inGame(expression) {
      try {
        await send("frame", { id: await find(byId("game-frame")) });
        return await evaluate(expression);
      } finally {
        await send("frame", { id: null });
      }
    },
    async click(selector) {
      // The driver leaves the keyboard in any frame that it has looked into.
      await evaluate("(document.activeElement.blur(), window.focus())");
      const [id] = Object.values(await find(selector));
      await send(`element/${id}/click`, {});
    },
    press: (...names) => keys(names.flatMap((name) => stroke(KEYS[name]))),
    withControl: (key) => keys(stroke(KEYS.Control, stroke(KEYS[key]))),
    type: (text) => keys([...text].flatMap((character) => stroke(character))),
    paste: (text) =>
      evaluate(`(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", ${JSON.stringify(text)});
        const options = { clipboardData, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
      })()`),
    elsewhere: launchWebKit,
    close: async () => end(),
  };
}
