import { show } from "./show.js";

show(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
