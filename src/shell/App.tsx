import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addressOf } from "../app/address.ts";
import { lazy } from "../app/lazy.tsx";
import { Link } from "../app/Link.tsx";
import { Notices } from "../app/Notices.tsx";
import { project } from "../app/open-project.ts";
import { reloadPage } from "../app/router.ts";
import { narrow } from "../app/settings.ts";
import { titleOf } from "../app/title.ts";
import { view, type View } from "../app/view.ts";
import { OpenFiles } from "../features/open/OpenFiles.tsx";
import type { Localized } from "../project/language.ts";
import { Button } from "../ui/Button.tsx";
import { openDialog } from "../ui/open-dialog.ts";
import { TRY_AGAIN } from "../ui/Failure.tsx";
import { t } from "../ui/language.ts";
import { Header } from "./Header.tsx";
import { Workbench } from "./Workbench.tsx";
import "./app.css";
import "./workbench.css";
import "./panels.css";

const Gallery = lazy(() => import("./Gallery.tsx"));
const Review = lazy(() => import("../features/review/Review.tsx"));
const Received = lazy(() => import("./Received.tsx"));
const MyExercises = lazy(() => import("../features/own-exercises/list/MyExercises.tsx"));
const GuidePage = lazy(() => import("../features/guide/GuidePage.tsx"));

function Refused({ reason, canRetry }: { reason: Localized; canRetry?: boolean }): JSX.Element {
  return (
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
  );
}

function Page({ of }: { of: Exclude<View, { kind: "workbench" }> }): JSX.Element {
  switch (of.kind) {
    case "gallery":
      return <Gallery />;
    case "review":
      return <Review fragment={of.fragment} />;
    case "received":
      return <Received shared={of.shared} />;
    case "author":
      return <MyExercises />;
    case "guide":
      return <GuidePage />;
    case "refused":
      return <Refused reason={of.reason} canRetry={of.canRetry} />;
  }
}

function CurrentView(): JSX.Element {
  const current = view.value;
  if (current.kind === "workbench") return <Workbench playOnly={current.playOnly} />;
  return (
    <>
      <Header />
      <Page of={current} />
    </>
  );
}

const TITLES: Partial<Record<View["kind"], Localized>> = {
  review: { es: "Revisar entregas", en: "Review" },
  author: { es: "Mis ejercicios", en: "My exercises" },
  guide: { es: "Guía para docentes", en: "Teacher's guide" },
};

function PageTitle(): null {
  const page = TITLES[view.value.kind];
  const title = project.value === undefined ? page && t(page) : titleOf(project.value);
  useLayoutEffect(() => void (document.title = title ? `${title} · Recreo` : "Recreo"), [title]);
  return null;
}

export function App(): JSX.Element {
  // The workbench has a place for them, where they cover nothing.
  const noticesPlaced = view.value.kind === "workbench" && !view.value.playOnly;
  return (
    <div class={`app ${narrow.value ? "narrow" : "wide"}`}>
      <PageTitle />
      <CurrentView />
      {!noticesPlaced && <Notices />}
      <OpenFiles />
      {openDialog.value}
    </div>
  );
}
