import { runInThisContext } from "node:vm";
import { workerData } from "node:worker_threads";
import { nodeHost } from "./node-host.js";

const { simulation, engine, port } = workerData;
runInThisContext(simulation).serveJobs(port, nodeHost(engine));
