import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { extensionOf, mediaTypeOf } from "../../project/paths.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { language } from "../../ui/language.ts";
import { useLoaded, type LoadState } from "../../ui/useLoaded.ts";
import { kindOf } from "./loading-line.ts";

export interface Preview {
  /** Its size in pixels, or its length. */
  detail?: string;
  picture?: HTMLImageElement;
  sound?: HTMLAudioElement;
  fontFamily?: string;
}

const playing = signal<HTMLAudioElement | undefined>(undefined);
let fontCount = 0;

async function addressOf(path: string, bytes: Uint8Array, until: AbortSignal): Promise<string> {
  const blob = new Blob([bytes as BlobPart], { type: mediaTypeOf(path) });
  // Opened in a tab of its own, an SVG at a blob address would run its scripts as this site.
  if (extensionOf(path) === "svg") {
    return `data:${blob.type},${encodeURIComponent(await blob.text())}`;
  }
  const address = URL.createObjectURL(blob);
  until.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}

async function loadSound(address: string, until: AbortSignal): Promise<Preview> {
  const sound = new Audio(address);
  sound.onpause = () => void (playing.peek() === sound && (playing.value = undefined));
  until.addEventListener("abort", () => sound.pause());
  await new Promise((onloadedmetadata, onerror) =>
    Object.assign(sound, { onloadedmetadata, onerror, preload: "metadata" }).load(),
  );
  const seconds = sound.duration.toLocaleString(language.peek(), { maximumFractionDigits: 1 });
  return { sound, detail: Number.isFinite(sound.duration) ? `${seconds} s` : undefined };
}

async function loadPreview(path: string, bytes: Uint8Array, until: AbortSignal): Promise<Preview> {
  switch (kindOf(path)) {
    case "image": {
      const picture = new Image();
      const src = await addressOf(path, bytes, until);
      await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror, src }));
      return { picture, detail: `${picture.naturalWidth} × ${picture.naturalHeight}` };
    }
    case "audio":
      return loadSound(await addressOf(path, bytes, until), until);
    case "font": {
      const font = new FontFace(`asset-${++fontCount}`, bytes as BufferSource);
      document.fonts.add(font);
      until.addEventListener("abort", () => document.fonts.delete(font));
      return { fontFamily: (await font.load()).family };
    }
    case "data":
      return {};
  }
}

/** It fails for a file that the browser cannot read, which the game could not either. */
export function usePreview(path: string, bytes: Uint8Array): LoadState<Preview> {
  return useLoaded((until) => loadPreview(path, bytes, until), [path, bytes]);
}

function PlayButton({ path, sound }: { path: string; sound: HTMLAudioElement }): JSX.Element {
  const on = playing.value === sound;
  function toggle(): void {
    playing.value?.pause();
    playing.value = on ? undefined : sound;
    if (on) return;
    sound.currentTime = 0;
    sound.play().catch(() => playing.peek() === sound && (playing.value = undefined));
  }
  return (
    <Button
      label={{ es: `Escuchar ${path}`, en: `Play ${path}` }}
      icon={on ? "stop" : "sound"}
      look="quiet"
      showLabel="never"
      aria-pressed={on}
      onClick={toggle}
    />
  );
}

/** Small pictures are usually pixel art, which smoothing would blur. */
const PIXEL_ART_SIZE = 64;

export function AssetPreview(props: { path: string; state: LoadState<Preview> }): JSX.Element {
  const { picture, sound, fontFamily } = props.state.value ?? {};
  const small = picture && Math.max(picture.naturalWidth, picture.naturalHeight) <= PIXEL_ART_SIZE;
  return (
    <div class="asset-preview">
      {picture && <img src={picture.src} alt="" class={small ? "pixel-art" : undefined} />}
      {sound && <PlayButton path={props.path} sound={sound} />}
      {fontFamily && (
        <span class="font-sample" style={{ fontFamily }} translate={false} aria-hidden="true">
          Aa
        </span>
      )}
      {kindOf(props.path) === "data" && <Icon name="file" />}
      {props.state.failure && <Icon name="warning" />}
    </div>
  );
}
