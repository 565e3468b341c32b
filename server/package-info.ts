import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/** Found by the package's own name, which works from the sources and from the bundle alike. */
export const PACKAGE_ROOT = dirname(require.resolve("threestone/package.json"));
export const { version: VERSION } = require("threestone/package.json") as { version: string };
