#!/usr/bin/env node
import { readOptions } from "./options.js";
import { DIST } from "./paths.js";
import { serve } from "./serve.js";

serve(DIST, readOptions(process.argv.slice(2)));
