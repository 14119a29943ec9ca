import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { useFetchAhead } from "../../app/loading.ts";
import { t } from "../../ui/language.ts";
import { countText, whereText } from "./problem-texts.ts";
import { problems } from "./problems.ts";
import "./problems.css";

const load = (): Promise<typeof import("./ProblemDetails.tsx")> => import("./ProblemDetails.tsx");
const ProblemDetails = lazy(load);

/** In view under every panel, for as long as there is a problem. */
export function ProblemList(): JSX.Element {
  // Fetched with the editor: the first mistake may come with no network.
  useFetchAhead(load);
  const all = problems.value;
  const [first] = all;
  return (
    <div class="problems">
      <p class="visually-hidden" role="status">
        {first &&
          `${countText(all)}. ${whereText(first)}: ${first.explanation ? t(first.explanation) : first.message}`}
      </p>
      {first && <ProblemDetails all={all} />}
    </div>
  );
}
