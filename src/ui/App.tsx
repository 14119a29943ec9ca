import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { addressOf } from "../workbench/address.ts";
import { reloadPage } from "../workbench/router.ts";
import { narrow, t } from "../workbench/settings.ts";
import { project, view } from "../workbench/state.ts";
import { titleOf } from "../workbench/title.ts";
import { Workbench } from "./bench/Workbench.tsx";
import { Gallery } from "./Gallery.tsx";
import { Header } from "./Header.tsx";
import { Button, Link } from "./kit/Button.tsx";
import { openDialog } from "./kit/Dialog.tsx";
import { lazy, TRY_AGAIN } from "./kit/lazy.tsx";
import { Notices } from "./Notices.tsx";
import { OpenFiles } from "./projects/OpenFiles.tsx";
import "./styles/base.css";
import "./styles/kit.css";
import "./styles/gallery.css";
import "./styles/workbench.css";
import "./styles/game-pane.css";
import "./styles/panels.css";

const Review = lazy(() => import("./review/Review.tsx"));

function Refused({ reason, canRetry }: { reason: Localized; canRetry?: boolean }): JSX.Element {
  return (
    <>
      <Header />
      <main class="page refused">
        <h1>{t({ es: "No se pudo abrir", en: "This could not be opened" })}</h1>
        <p role="alert">{t(reason)}</p>
        <div class="row">
          {canRetry && <Button label={TRY_AGAIN} look="primary" onClick={reloadPage} />}
          <Link href={addressOf()} class="button plain">
            {t({ es: "Ver los juegos", en: "See the games" })}
          </Link>
        </div>
      </main>
    </>
  );
}

function CurrentView(): JSX.Element {
  const current = view.value;
  switch (current.kind) {
    case "gallery":
      return <Gallery />;
    case "workbench":
      return <Workbench playOnly={current.playOnly} />;
    case "review":
      return <Review fragment={current.fragment} />;
    case "refused":
      return <Refused reason={current.reason} canRetry={current.canRetry} />;
  }
}

function PageTitle(): null {
  const review = view.value.kind === "review" && t({ es: "Revisar entregas", en: "Review" });
  const title = project.value === undefined ? review : titleOf(project.value);
  useLayoutEffect(() => void (document.title = title ? `${title} · Recreo` : "Recreo"), [title]);
  return null;
}

export function App(): JSX.Element {
  return (
    <div class={`app ${narrow.value ? "narrow" : "wide"}`}>
      <PageTitle />
      <CurrentView />
      <Notices />
      <OpenFiles />
      {openDialog.value}
    </div>
  );
}
