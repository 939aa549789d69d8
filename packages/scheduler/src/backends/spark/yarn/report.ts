/** How far an application has come on YARN. The bridge sends it while it starts, and when YARN has ended it. */
export interface YarnReport {
  readonly type: "yarn";
  /** A step of the bridge's, until YARN knows the application; then its `YarnApplicationState`. */
  readonly state:
    | ("CONNECTING" | "UNREACHABLE" | "UPLOADING")
    | ("NEW" | "NEW_SAVING" | "SUBMITTED" | "ACCEPTED" | "RUNNING" | "FINISHED" | "FAILED" | "KILLED");
  readonly resourceManagers: readonly string[];
  readonly id?: string;
  readonly queue?: string;
  readonly diagnostics?: string;
  /** The address at which the ApplicationMaster looks for Spark's driver, and whether it has found it. */
  readonly driver?: string;
  readonly hasConnected: boolean;
}
