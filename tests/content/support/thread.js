import { runInThisContext } from "node:vm";
import { workerData } from "node:worker_threads";
import { nodeHost, POLYFILL } from "./node-host.js";

const { simulation, engine, port } = workerData;
runInThisContext(POLYFILL);
runInThisContext(simulation).serveJobs(port, nodeHost(engine));
