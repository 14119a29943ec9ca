import { render } from "preact";
import { startRouter } from "./app/router.ts";
import { watchSaving } from "./app/saving.ts";
import { applySettingsToPage } from "./app/settings.ts";
import { startBackgroundLoading } from "./features/offline/offline.ts";
import { App } from "./shell/App.tsx";
import { surviveTranslation } from "./ui/translation.ts";

applySettingsToPage();
surviveTranslation();
watchSaving();
startRouter();
startBackgroundLoading();
render(<App />, document.getElementById("app") ?? document.body);
