import { memoryGauge, type Reservation, type Task } from "@rdd-ts/scheduler/internal/executor";

const MAX_STEP_BYTES = 2 ** 20;

/** The count of what one operator holds. It is cheap to check for each record, because its reservation grows in steps. */
export class MemoryConsumer {
  bytes = 0;
  private readonly reservation: Reservation;
  private granted = 0;
  private alarms = 0;

  constructor(task: Task) {
    this.reservation = task.reserve();
  }

  get limit(): number {
    return this.reservation.limit;
  }

  /** Counts `bytes` more, and says whether the operator may go on holding it all. */
  add(bytes: number): boolean {
    this.bytes += bytes;
    return (memoryGauge.tick() === this.alarms && this.bytes <= this.granted) || this.ask();
  }

  /** For what was refused but cannot be spilled: `add` agrees until there is an eighth more. */
  overdraw(): void {
    this.granted = Math.max(this.granted, Math.ceil(this.bytes * 1.125));
  }

  release(): void {
    this.reservation.resize(0);
    this.granted = 0;
    this.bytes = 0;
  }

  private ask(): boolean {
    const wanted = this.bytes + Math.ceil(Math.min(MAX_STEP_BYTES, this.limit / 64));
    const isGranted = this.reservation.resize(wanted);
    this.alarms = memoryGauge.alarms;
    if (isGranted) this.granted = wanted;
    return isGranted;
  }
}
