// The headless host as a `?script` bundle, for places that bring their own `Host`.
export { serveJobs } from "./serve.ts";
export { refereePlay } from "./game/referee.ts";
