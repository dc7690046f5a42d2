// The owner's page for slips.

import { ask, askOwner, busy, element } from "./ask.js";
import { followBowl } from "./bowl.js";

const [form, outcome, teams, empty] = ["form", ".outcome", ".teams", "#empty"].map((part) => document.querySelector(part));

followBowl((bowl) => {
  const rows = [...bowl.teams, ...(bowl.without_team ? [{ name: "No team yet", slips: bowl.without_team }] : [])];
  teams.replaceChildren(
    ...rows.map(({ name, slips }) => {
      const row = element("li");
      row.append(element("bdi", name), element("b", slips));
      return row;
    }),
  );
  for (const button of [...form.elements, empty]) button.disabled = !bowl.slips;
  if (bowl.changed_since) outcome.querySelector(".done") && outcome.replaceChildren();
});

form.onsubmit = (event) => {
  event.preventDefault();
  busy(form, outcome, () => askOwner("/slips/send", { game: event.submitter.value }));
};
empty.onclick = () => confirm("Throw away every slip in the bowl?") && busy(form, outcome, () => ask("/slips/empty"));
busy(form, outcome, () => ask("/slips/teams"));
