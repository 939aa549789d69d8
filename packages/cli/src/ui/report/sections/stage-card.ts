import type { Step } from "../../../../../../common/watching.js";
import { counted, grouped } from "../../format.js";
import type { Stage } from "../../jobs/history.js";
import { duration, lengthOf } from "../../jobs/time.js";
import type { Finding } from "../findings/finding.js";
import { code, html, joined, type Markup } from "../html.js";
import { anchorOf, type Place, stepsOf, titleOf } from "../names.js";
import { severityOf } from "./findings-list.js";
import { badge, colourOf, stageName } from "./labels.js";
import { partitions } from "./partitions.js";

const MAX_STEPS = 12;
const MAX_FINDINGS = 5;

function stepName({ label, shuffle, isCached }: Step): Markup {
  return html`${code(label)}${shuffle && " (after its shuffle)"}${isCached && " (cached)"}`;
}

/** Left out if the stage's name has them all. */
function stepList(stage: Stage): Markup | false {
  const steps = stepsOf(stage);
  const half = MAX_STEPS / 2;
  const shown =
    steps.length > MAX_STEPS
      ? [
          ...steps.slice(0, half).map(stepName),
          `${grouped(steps.length - MAX_STEPS)} more`,
          ...steps.slice(-half).map(stepName),
        ]
      : steps.map(stepName);
  return steps.length > titleOf(stage).length && html`<p class="note">${joined(shown, " → ")}</p>`;
}

function reminder(finding: Finding): Markup {
  return html`<p class="finding ${severityOf(finding)}"><b class="kind">${finding.kind}</b> ${finding.cause}</p>`;
}

export function stageCard(place: Place, findings: readonly Finding[], isOver: boolean, room: number): Markup {
  const { stage } = place;
  const { succeeded, wanted } = stage.count;
  const anchor = anchorOf(place, stage);
  return html`<section class="stage ${colourOf(stage)}" id="${anchor}">
    <h4 class="line"><span><b>Stage ${stage.id}</b> ${stageName(stage)}</span>${stage.outcome !== "succeeded" && badge(stage, isOver)}
      <small>${grouped(succeeded)} of ${counted(wanted, "task")} · ${duration(lengthOf(stage))}</small></h4>
    <div>${stepList(stage)}${findings.slice(0, MAX_FINDINGS).map(reminder)}</div>
    ${stage.tasks.length > 0 && partitions(stage, anchor, isOver, room)}
  </section>`;
}
