import { render } from "preact";
import { App } from "./ui/App.tsx";
import { surviveTranslation } from "./ui/kit/translation.ts";
import { startBackgroundLoading } from "./workbench/background.ts";
import { startRouter } from "./workbench/router.ts";
import { watchSaving } from "./workbench/saving.ts";
import { applySettingsToPage } from "./workbench/settings.ts";

applySettingsToPage();
surviveTranslation();
watchSaving();
startRouter();
startBackgroundLoading();
render(<App />, document.getElementById("app") ?? document.body);
