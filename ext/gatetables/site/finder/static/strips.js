// An answer across releases: one segment for each run of releases with the same mode and kernel.
"use strict";

(() => {
  const { element: el } = gatetables;

  gatetables.spans = (deployment, answer) => {
    const position = deployment.answers.indexOf(answer);
    const spans = [];
    for (const other of deployment.acrossReleases) {
      const { question: { release }, mode, kernelId, kernel } = other.answerAt(position);
      const last = spans.at(-1);
      if (last?.mode === mode && last.kernelId === kernelId) Object.assign(last, { kernel, releases: [...last.releases, release] });
      else spans.push({ mode, kernelId, kernel, releases: [release] });
    }
    return spans;
  };

  // With `choose`, a click on a segment asks for its last release.
  gatetables.strip = (deployment, answer, choose) => {
    if (deployment.acrossReleases.length < 2) return null;
    const spans = gatetables.spans(deployment, answer);
    const short = (name) => name.replace(/^(\d+\.\d+)\.0$/, "$1");
    return el("ol", { class: "gt-strip", "aria-label": "By release" }, spans.map(({ mode, kernel, releases }) => {
      const range = gatetables.unique([releases[0], releases.at(-1)]);
      const words = `${range.join(" to ")}: ${[mode, kernel].filter(Boolean).join(", ")}`;
      const attributes = { class: `gt-badge gt-${mode}`, title: words, "aria-label": words, "aria-current": releases.includes(deployment.question.release) };
      const segment = el(choose ? "button" : "span", { ...attributes, ...(choose ? { type: "button" } : { role: "img" }) }, range.map(short).join("–"));
      if (choose) segment.addEventListener("click", () => choose(releases.at(-1)));
      return el("li", { style: `flex-grow: ${releases.length}` }, segment);
    }));
  };
})();
