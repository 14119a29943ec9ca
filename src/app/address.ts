/** The address of a view of this site. It keeps `lang` only if the present address has it. */
export function addressOf(query: Record<string, string> = {}): string {
  const params = new URLSearchParams(query);
  const lang = new URLSearchParams(location.search).get("lang");
  if (lang !== null) params.set("lang", lang);
  const search = params.toString().replace(/=(?=&|$)/g, "");
  return location.pathname + (search === "" ? "" : `?${search}`);
}

export function linkTo(fragment: string): string {
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** Changes the present address, with no new entry in the browser's history. */
export function amendAddress(change: (address: URL) => void): void {
  const address = new URL(location.href);
  change(address);
  history.replaceState(null, "", address);
}

export function setQuery(name: string, value: string | undefined): void {
  amendAddress(({ searchParams }) =>
    value === undefined ? searchParams.delete(name) : searchParams.set(name, value),
  );
}

/** Goes to another view of the site without loading the page again. */
export function navigate(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
