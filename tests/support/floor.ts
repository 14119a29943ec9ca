// What the oldest supported browsers lack, by MDN's compatibility data.

import { createRequire } from "node:module";
import { FLOOR } from "../../tooling/floor.js";

export const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that never had the feature counts only with `orNever`. */
export function isNewer(feature: any, browsers = Object.keys(FLOOR), orNever = false) {
  return browsers.some((browser) => {
    const since = [feature?.__compat?.support[browser] ?? { version_added: "1" }]
      .flat()
      .filter(({ version_added, flags }) => version_added && !flags)
      .map(({ version_added }) => parseFloat(version_added.replace("≤", "")));
    return since.length === 0 ? orNever : Math.min(...since) > parseFloat(FLOOR[browser]);
  });
}

/** A script that takes from a Chromium page or worker every API that the oldest one lacks. */
export function agingScript() {
  const paths = Object.entries<any>({ ...compat.api, ...compat.javascript.builtins }).flatMap(
    ([owner, members]) => {
      if (isNewer(members, ["chrome"])) return [["globalThis", owner]];
      return Object.keys(members)
        .filter((member) => isNewer(members[member], ["chrome"]) && member !== owner)
        .map((member) => [owner, member.replace(/_static$/, "")]);
    },
  );
  return `{
    const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    const Iterator = { prototype: iterators }, TypedArray = Object.getPrototypeOf(Int8Array);
    for (const [name, member] of ${JSON.stringify(paths)}) {
      const owner = { Iterator, TypedArray, Window: globalThis }[name] ?? globalThis[name];
      for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
    }
    delete globalThis.Iterator;
  }`;
}
