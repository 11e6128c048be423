// `scripts/build-js` writes this glue.
export default function bind(): import("../modules.js").Bindings;
