import { testMainJob } from "../support/main-job.ts";
import { launchFirefox } from "./support/firefox.ts";

testMainJob(launchFirefox);
