import { memoryGauge } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../../codec/record-codec.js";
import { encodeBlocks } from "./blocks.js";

/** For the few records that a task keeps as its result. After an alarm, it replaces them by copies that pin nothing. */
export class Unpinner {
  private alarms = memoryGauge.alarms;

  /** `kept` gives the array that holds them. */
  constructor(private readonly kept: () => unknown[]) {}

  /** Call it for each record offered. */
  tick(): void {
    if (memoryGauge.tick() === this.alarms) return;
    this.alarms = memoryGauge.alarms;
    const records = this.kept();
    let next = 0;
    encodeBlocks((block) => {
      for (const copy of codec.decode(block)) records[next++] = copy;
    }, records);
    memoryGauge.relieved();
  }
}
