import fc from "fast-check";

// Properties are repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_140_530) });
