// Each release has a cache of its own, kept for as long as a tab runs that release.

import { fingerprint } from "../ids.ts";

interface Entry {
  url: string;
  /** Null for a file with a hash in its name. */
  revision: string | null;
}

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: Entry[] };

const ENTRIES = self.__WB_MANIFEST;
const { scope } = self.registration;
// Several copies of the site may share an origin.
const FAMILY = `recreo ${scope} `;
const CACHE = FAMILY + fingerprint(new TextEncoder().encode(JSON.stringify(ENTRIES)));
const PAGE = `${scope}index.html`;
/** The workers of later releases read this entry, so its form is fixed. */
const USERS = `${scope}.users`;
const DOWNLOADS_AT_ONCE = 4;

/** Who runs a release: every new tab, the tabs with these ids, or nobody yet. */
type Users = "everyone" | string[] | undefined;

async function usersOf(cacheName: string): Promise<Users> {
  return (await caches.match(USERS, { cacheName }))?.json();
}

async function releases(): Promise<{ name: string; users: Users }[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  return Promise.all(names.map(async (name) => ({ name, users: await usersOf(name) })));
}

async function setUsers(name: string, users: Users): Promise<void> {
  await (await caches.open(name)).put(USERS, new Response(JSON.stringify(users)));
}

async function openTabs(): Promise<string[]> {
  return (await self.clients.matchAll({ type: "all" })).map(({ id }) => id);
}

async function download({ url, revision }: Entry): Promise<Response> {
  const kept = revision === null && (await caches.match(url));
  if (kept) return kept;
  // The page has just fetched most hashed files, so the HTTP cache has them.
  const response = await fetch(url, { cache: revision === null ? "force-cache" : "no-cache" });
  const type = response.headers.get("Content-Type") ?? "";
  // Some hosts, and Wi-Fi log-in portals, answer anything with a page.
  if (!response.ok || (type.startsWith("text/html") && !url.endsWith(".html"))) {
    if (revision === null) await fetch(url, { cache: "reload" }); // Or the next try finds it again.
    throw new Error(`${url} could not be downloaded`);
  }
  // A navigation refuses a response that was redirected, as index.html is on some hosts.
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** In the middle of a deployment, a host may serve the page of another release. */
async function checkPage(page: Response): Promise<void> {
  const named = (await page.text()).match(/(?<="\.\/)assets\/[^"]+/g) ?? [];
  if (named.length === 0 || !named.every((path) => ENTRIES.some(({ url }) => url === path))) {
    throw new Error("index.html belongs to another release");
  }
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // After a rollback this cache is an old one, and must not be tidied away.
  if ((await usersOf(CACHE)) !== "everyone") await cache.delete(USERS);
  const queue = [...ENTRIES];
  const drain = async (): Promise<void> => {
    for (let entry = queue.pop(); entry; entry = queue.pop()) {
      const response = await download(entry);
      if (entry.url === "index.html") await checkPage(response.clone());
      await cache.put(entry.url, response);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
}

async function dropUnusedReleases(): Promise<void> {
  const tabs = await openTabs();
  const { installing, waiting } = self.registration;
  for (const { name, users } of await releases()) {
    const used = Array.isArray(users)
      ? users.some((id) => tabs.includes(id))
      : users === "everyone" || installing !== null || waiting !== null;
    if (!used) await caches.delete(name);
  }
}

async function activate(): Promise<void> {
  const older = await releases();
  const placed = older.flatMap(({ users }) => (Array.isArray(users) ? users : []));
  const tabs = (await openTabs()).filter((id) => !placed.includes(id));
  for (const { name, users } of older) if (users === "everyone") await setUsers(name, tabs);
  await setUsers(CACHE, "everyone");
  await dropUnusedReleases();
  // The tab of a first visit then works offline without a reload.
  await self.clients.claim();
}

async function lookUp({ request, clientId }: FetchEvent): Promise<Response | undefined> {
  const address = request.url.replace(/[?#].*/s, "");
  if (request.mode === "navigate") {
    return caches.match(address === scope ? PAGE : address, { cacheName: CACHE });
  }
  // A hashed name means the same bytes in every release.
  if (address.startsWith(`${scope}assets/`)) return caches.match(address);
  const own = (await releases()).find(
    ({ users }) => Array.isArray(users) && users.includes(clientId),
  );
  return caches.match(address, { cacheName: own?.name ?? CACHE });
}

async function answer(event: FetchEvent): Promise<Response> {
  return (await lookUp(event).catch(() => undefined)) ?? fetch(event.request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "apply-update") event.waitUntil(self.skipWaiting());
});
self.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  event.respondWith(answer(event));
  if (mode === "navigate") event.waitUntil(dropUnusedReleases());
});
