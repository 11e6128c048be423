import * as lg from "logigrid/core";

postMessage(lg.parse("A: a, b\nB (repeats): c, d").count());
