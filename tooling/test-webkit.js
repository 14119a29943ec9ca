import { ensureWebKit, testWithDisplay } from "./browser.js";

ensureWebKit();
testWithDisplay("webkit");
