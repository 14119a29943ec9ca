import { afterEach, beforeEach, expect, test, vi } from "vitest";

const OPEN = { id: "draft:blank" } as any;
const FILES = { "main.ts": "kaplay();" };
let stored: Map<string, string>;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  });
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A new page, so many seconds after the one before it last did anything. */
async function visit(after = 60) {
  vi.setSystemTime(Date.now() + after * 1000);
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", new EventTarget());
  vi.resetModules();
  const marker = await import("../../../../src/features/game/hang-marker.ts");
  return {
    ...marker,
    suspended: marker.hungLastTime(OPEN, FILES),
    launch: () => marker.markRunning(OPEN, FILES, false),
    play(seconds: number) {
      marker.markRunning(OPEN, FILES, false);
      for (let tick = 0; tick <= seconds * 4; tick++) {
        marker.markRunning(OPEN, FILES, true);
        vi.setSystemTime(Date.now() + 250);
      }
    },
    leave: () => window.dispatchEvent(new Event("pagehide")),
  };
}

test.each([0, 3, 600])("a game whose browser was killed after %i s runs again", async (seconds) => {
  (await visit()).play(seconds);
  expect((await visit()).suspended).toBe(false);
});

test("so does one whose browser is killed at the end of every lesson", async () => {
  for (let lesson = 0; lesson < 4; lesson++) {
    const page = await visit();
    expect(page.suspended).toBe(false);
    page.play(lesson % 2 === 0 ? 3 : 30);
  }
});

test("a page that is reloaded as its game starts leaves no mark, even by a last tick", async () => {
  const page = await visit();
  page.launch();
  page.leave();
  page.launch();
  expect([...stored]).toEqual([]);
});

test("code that froze the page before its first frame does not run by itself", async () => {
  (await visit()).launch();
  expect((await visit()).suspended).toBe(true);
});

test("nor does code that twice froze it within seconds", async () => {
  (await visit()).play(3);
  (await visit()).play(3);
  expect((await visit()).suspended).toBe(true);
});

test("a game that is starting in another tab is no hang", async () => {
  (await visit()).launch();
  expect((await visit(1)).suspended).toBe(false);
});

test("a hang that the watchdog saw outlasts the page, and is held against that code alone", async () => {
  const page = await visit();
  page.play(1);
  page.markHung(OPEN, FILES);
  page.unmark();
  page.leave();
  const next = await visit(0);
  expect(next.suspended).toBe(true);
  expect(next.hungLastTime(OPEN, { "main.ts": "kaplay(); // mended" })).toBe(false);
});

test.each([
  ["hung", true],
  ["1700000000000", false],
])("the first release's mark %s", async (mark, suspended) => {
  stored.set("recreo:running:draft:blank", mark);
  expect((await visit()).suspended).toBe(suspended);
});
