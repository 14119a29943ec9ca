import { ensureFirefox, testWithDisplay } from "./browser.js";

ensureFirefox();
testWithDisplay("firefox");
