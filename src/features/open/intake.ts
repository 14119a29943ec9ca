// Listens for dropped files and pasted links. The work itself is downloaded when there is some.

import { signal } from "@preact/signals";
import { notifyFailure } from "../../app/notices.ts";
import { activeFile } from "../../app/open-project.ts";
import { view } from "../../app/view.ts";
import { closeDialog } from "../../ui/open-dialog.ts";

/** `MAX_SOURCE_BYTES`, whose module is too heavy for the first frame. */
const MAX_PASTE_BYTES = 1024 * 1024;
/** A KAPLAYGROUND or Recreo link with nothing around it, which is never meant as code. */
const LINK_ALONE = /^[\w.:/-]+(\?[^\s#]*)?([?&]code=e[JN]|#RecreoV|kaplayjs\.com\/\?example=)\S+$/;

export const draggingFiles = signal(false);

function withOpening(act: (opening: typeof import("./opening.ts")) => unknown): void {
  import("./opening.ts").then(act).catch(notifyFailure);
}

export function chooseFiles(): void {
  document.querySelector<HTMLElement>('[data-testid="open-file"]')?.click();
}

export function openChosen(input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  // Choosing the same file again must count as a change.
  input.value = "";
  if (files.length === 0) return;
  // A dialog would hide the outcome.
  closeDialog();
  withOpening((opening) => opening.openFiles(files));
}

function take(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (within('[data-testid="editor"]')) {
    const tooBig = new Blob([text]).size > MAX_PASTE_BYTES;
    if (!tooBig && !LINK_ALONE.test(text)) return;
    take(event);
    withOpening((it) => (tooBig ? it.refusePaste(activeFile.peek()) : it.openLink(text)));
  } else if (view.peek().kind === "gallery" && !within("dialog, input, textarea")) {
    withOpening((it) => it.openLink(text));
  }
}

/** Ahead of the editors, which would take a dropped file for text. Returns the way to stop. */
export function watchIntake(beforeDrop: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // Chrome offers a picture that is dragged within the page as a file.
  let fromPage = false;
  function takes(event: DragEvent): boolean {
    const files = event.dataTransfer?.types.includes("Files") ?? false;
    const wanted = files && !fromPage && view.peek().kind !== "review";
    if (wanted) take(event);
    return wanted;
  }
  function onDrop(event: DragEvent): void {
    draggingFiles.value = false;
    if (!takes(event) || event.dataTransfer === null) return;
    // A drop can only be read while its event lasts.
    const files = [...event.dataTransfer.files];
    const entries = [...event.dataTransfer.items]
      .filter(({ kind }) => kind === "file")
      .map((item) => item.webkitGetAsEntry());
    beforeDrop();
    withOpening((it) => it.openFiles(files, entries));
  }
  const onDrag = (event: DragEvent): void => void (draggingFiles.value = takes(event));
  addEventListener("dragstart", () => (fromPage = true), options);
  addEventListener("dragend", () => (fromPage = false), options);
  addEventListener("dragenter", onDrag, options);
  addEventListener("dragover", onDrag, options);
  addEventListener("dragleave", (it) => it.relatedTarget ?? (draggingFiles.value = false), options);
  addEventListener("drop", onDrop, options);
  addEventListener("paste", onPaste, options);
  return () => listening.abort();
}
