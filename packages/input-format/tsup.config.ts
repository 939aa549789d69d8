import { defineConfig } from "tsup";
import { libraryWithInternal } from "../../tsup.base.js";

export default defineConfig(libraryWithInternal);
