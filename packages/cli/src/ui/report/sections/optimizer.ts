import { counted, grouped, shortened } from "../../format.js";
import type { Job } from "../../jobs/history.js";
import { html, type Markup } from "../html.js";

/** What the optimiser's rules did for a job, and where one could not apply. A loop's notes are given once. */
export function optimizerSection({ optimizer }: Job, maxNotes: number): Markup | undefined {
  if (!optimizer) return undefined;
  const all = optimizer.stages.flatMap((stage) => stage.notes);
  const notes = [...new Map(all.map((note) => [JSON.stringify(note), note])).values()];
  // Those come first that the user can do something about.
  notes.sort((a, b) => Number(a.isApplied) - Number(b.isApplied));
  const items = notes.slice(0, maxNotes).map(
    ({ rule, isApplied, place, text }) =>
      html`<li><span class="badge ${isApplied ? "succeeded" : ""}">${isApplied ? "applied" : "not applied"}</span>
        <b>${rule}</b> <code>${shortened(place, 200)}</code> ${shortened(text, 500)}</li>`,
  );
  const counts = Object.entries(optimizer.counts).map(([rule, count]) => `${rule} ${grouped(count)}`);
  return html`<h4>Optimiser</h4><ul class="rules">${items}</ul>
    ${notes.length > maxNotes && html`<p class="note">And ${counted(notes.length - maxNotes, "more note")}.</p>`}
    ${counts.length > 0 && html`<p class="note">Records or other units dealt with: ${counts.join(" · ")}</p>`}`;
}
