import { fileURLToPath } from "node:url";

/** The folder of the bridge's sources, which are installed as they are. Relative to the built file. */
export const BRIDGE_SOURCES: string = fileURLToPath(new URL("../src/backends/spark/bridge", import.meta.url));
