/** The package without the English reader, which it does not download. */

import { loadCore } from "./modules.js";

export * from "./names.js";

await loadCore();
