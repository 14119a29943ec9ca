// First, so that a feature's styles win over the kit's.
import { render } from "preact";
import { loadCompilerWhenWanted } from "./app/compiling.ts";
import { startRouter } from "./app/router.ts";
import { watchSaving } from "./app/saving.ts";
import { applySettingsToPage } from "./app/settings.ts";
import { followLanguageOfComments } from "./app/starter-language.ts";
import { keepLastRun } from "./features/history/last-run.ts";
import { prepareOfflineWhenIdle } from "./features/offline/offline.ts";
import { App } from "./shell/App.tsx";
import { surviveTranslation } from "./ui/translation.ts";
import "./ui/base.css";
import "./ui/kit.css";

applySettingsToPage();
surviveTranslation();
watchSaving();
keepLastRun();
followLanguageOfComments();
startRouter();
loadCompilerWhenWanted();
prepareOfflineWhenIdle();
render(<App />, document.getElementById("app") ?? document.body);
