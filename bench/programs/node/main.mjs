// main.mjs PROGRAM INPUT OUTPUT
import { timed } from "../timed.mjs";
import * as jobs from "./jobs.mjs";

const [program, input, output] = process.argv.slice(2);
await timed(output, () => ({ ...jobs })[program](input, `${output}/saved`));
