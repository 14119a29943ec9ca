import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { starterProject } from "../../../src/project/project.ts";
import { Refusal } from "../../../src/project/refusal.ts";
import {
  BACKUP_VERSION,
  decodeBackup,
  encodeBackup,
} from "../../../src/storage/backup/backup-file.ts";
import { newProjectId } from "../../../src/storage/ids.ts";
import { mergeProgress } from "../../../src/storage/records/merge-progress.ts";
import { snapshotOf } from "../../../src/storage/projects/snapshot.ts";
import { MAX_VERSIONS, thin, type Checkpoint } from "../../../src/storage/projects/thinning.ts";

const fixture = (version: number) =>
  readFileSync(new URL(`../../fixtures/storage/backup-${version}.json`, import.meta.url), "utf8");
const TEXT = fixture(1);

describe("the backup file", () => {
  const versions = Array.from({ length: BACKUP_VERSION }, (_, index) => index + 1);
  test.each(versions)("of version %i has a fixture that opens", (version) => {
    expect(JSON.parse(fixture(version)).version).toBe(version);
    expect(decodeBackup(Buffer.from(fixture(version))).projects).toHaveLength(2);
  });

  test("round-trips any text and any bytes", () => {
    const text = fc.string({ unit: "binary" });
    const property = fc.property(text, text, fc.uint8Array(), (name, source, bytes) => {
      const project = { ...starterProject("blank", source), name, assets: { "a.png": bytes } };
      const backup = {
        ...{ progress: {}, labRuns: {}, damaged: {} },
        shelves: [{ shelf: "handIns", key: name, value: bytes }],
        projects: [{ id: newProjectId(), savedAt: 1, project }],
        gameData: { p: { [name]: source } },
      };
      expect(decodeBackup(encodeBackup(backup))).toEqual(backup);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ["a byte-order mark", Buffer.from(`\uFEFF${TEXT}`)],
    ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
    ["CRLF", Buffer.from(JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n"))],
  ])("reads the same when saved again with %s", (_, bytes) => {
    expect(decodeBackup(bytes)).toEqual(decodeBackup(Buffer.from(TEXT)));
  });

  test.each([
    ["is empty", Buffer.from("")],
    ["not a Recreo backup", Buffer.from("PK\x03\x04")],
    ["not a Recreo backup", Buffer.from('{"name":"a package"}')],
    ["cut short", Buffer.from(TEXT.slice(0, 500))],
    ["another encoding", Buffer.from(TEXT.replaceAll("🎮", ""), "latin1")],
    ["newer release", Buffer.from(TEXT.replace('"version":1', '"version":99'))],
    ["assets.sprites/gato.png", Buffer.from(TEXT.replace("iVBORwD/", "???"))],
    ["outside the project", Buffer.from(TEXT.replace("sprites/gato", "../gato"))],
  ])("is refused with “%s”", (cause, bytes) => {
    expect(() => decodeBackup(bytes)).toThrow(Refusal);
    expect(() => decodeBackup(bytes)).toThrow(cause);
  });
});

test("merging progress keeps both answers, once", () => {
  const answering = (answer: string) => ({ e: { steps: [{ answer }] } });
  const merged = mergeProgress(answering("at home"), answering("at school"));
  expect(merged).toEqual(answering("at home\n\nat school"));
  expect(mergeProgress(merged, answering("at school"))).toEqual(merged);
});

describe("thinning history", () => {
  function grow(count: number, reason: Checkpoint["reason"], text = "", from: Checkpoint[] = []) {
    const snapshot = snapshotOf(starterProject("blank", text));
    let kept = from;
    for (let i = 0; i < count; i++) {
      kept = thin([{ at: (kept[0]?.at ?? 0) + 1, reason, snapshot }, ...kept]);
    }
    return kept;
  }

  test("keeps recent versions close together and old ones far apart", () => {
    const times = grow(1000, "auto").map(({ at }) => at);
    expect(times).toHaveLength(MAX_VERSIONS);
    expect(times.slice(0, 5)).toEqual([1000, 999, 998, 997, 996]);
    expect(times.filter((at) => at < 500).length).toBeGreaterThan(2);
    expect(times.at(-1)).toBe(1);
  });

  test("leaves room for the latest accidents among deliberate versions", () => {
    const kept = grow(10, "auto", "", grow(60, "reset"));
    expect(kept.filter(({ reason }) => reason === "auto").map(({ at }) => at)).toEqual([
      70, 69, 68,
    ]);
  });

  test("is bounded in size, and never drops the newest", () => {
    expect(grow(20, "reset", "x".repeat(1_000_000))).toHaveLength(8);
    expect(grow(2, "auto", "x".repeat(9_000_000))).toMatchObject([{ at: 2 }]);
  });
});
