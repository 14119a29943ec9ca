import { expose } from "comlink";
import { TypeService } from "./service.ts";

expose(TypeService);
