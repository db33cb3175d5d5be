// One engine's card in the finder: its verdict, then its layer groups and the fixes.
"use strict";

(() => {
  const { element: el, catalog, prose, kernel, badge, evidence, grouped, unique } = gatetables;
  const MODULES_SHOWN = 4;

  function verdict({ verdict, answers, native }) {
    const { inSentence } = catalog().words;
    const having = (test) => unique(answers.filter(test).map(({ part }) => inSentence[part.layer])).join(" and ");
    const [colour, headline] = {
      starts: native ? ["native", "Starts, and runs natively"] : ["weight-only", "Starts, with a fallback"],
      refused: ["refused", "Does not start"],
      crashes: ["crashes", "Crashes"],
      unknown: ["unknown", "Not known"],
    }[verdict];
    const where = having(({ mode }) => (verdict === "starts" ? mode !== "native" : mode === verdict));
    return el("p", { class: "gt-headline", "data-verdict": verdict },
      badge(colour, headline), where && ` in ${where}`, answers.some(({ hasIssue }) => hasIssue) && [" ", gatetables.issueFlag()]);
  }

  function modules(answers) {
    const names = unique(answers.flatMap(({ part }) => part.modules ?? []));
    const more = names.length - MODULES_SHOWN;
    return names.length > 0 && el("p", { class: "gt-muted", title: names.join(", ") }, names.slice(0, MODULES_SHOWN).join(", "), more > 0 && ` and ${more} more`);
  }

  // `shown` holds answers that are alike, each with its deployment.
  function entry(shown, { later, change }) {
    const [{ deployment, answer }] = shown;
    const answers = shown.map((one) => one.answer);
    const { model, engine } = answer.question;
    const { words, format } = catalog();
    const about = [model && format.get(answer.part.format)?.title, gatetables.methods(answers)].filter(Boolean).join(", ");
    const label = `Why: ${catalog().engine.get(engine).title}, ${words.layers[answer.part.layer]}, ${about}`;
    const weakest = Object.keys(words.evidence).findLast((level) => answers.some((one) => one.evidence === level));
    return el("div", { class: `gt-answer gt-${answer.mode}` },
      el("p", {}, badge(answer.mode), answer.runs && [" ", el("strong", {}, answer.runs)]),
      answer.kernel && el("p", {}, kernel(answer.kernel)),
      el("p", { class: "gt-reason" }, prose(answer.reason)),
      answer.specialDriver?.series && !answer.question.driver && el("p", { class: "gt-flag" }, `Needs driver ${answer.specialDriver.series} or later.`),
      about && el("p", { class: "gt-muted" }, about),
      modules(answers),
      answer.route && el("p", {},
        gatetables.whyLink(model ? shown.slice(0, 1) : shown, { "aria-label": label }, "Why?"), " ", evidence(weakest),
        answers.some(({ hasIssue }) => hasIssue) && [" ", gatetables.issueFlag()]),
      !answer.part.unmodelled?.length && later(() => gatetables.strip(deployment, answer, (release) => change({ release }))),
      !model && later(() => fixList(deployment, change)));
  }

  function fixList(deployment, change) {
    const fixes = gatetables.fixes(deployment);
    return fixes.length > 0 && el("ul", { class: "gt-fixes", "aria-label": "Fixes" }, fixes.map((fix) =>
      el("li", {}, prose(fix.text), fix.change && [" ", gatetables.button("Show", () => change(fix.change))])));
  }

  const layer = (name, entries) => el("div", { class: "gt-layer" }, el("h3", {}, catalog().words.layers[name]), entries);

  // `actions.later` defers what needs every release, and `actions.change` changes the question.
  gatetables.modelCard = (deployment, actions) => {
    const groups = deployment.groups().map((answers) => answers.map((answer) => ({ deployment, answer })));
    return [
      el("div", {}, verdict(deployment), actions.later(() => fixList(deployment, actions.change))),
      el("div", {}, grouped(groups, ([{ answer }]) => answer.part.layer).map((own) => layer(own[0][0].answer.part.layer, own.map((shown) => entry(shown, actions))))),
    ];
  };

  // Methods that get the same answer share one entry.
  gatetables.formatCard = (deployments, actions) => {
    const shown = deployments.map((deployment) => ({ deployment, answer: deployment.answers[0] }));
    const alike = ({ answer: a }) => [a.mode, a.kernel, a.runs, a.evidence, a.reason, a.hasIssue];
    return grouped(shown, ({ answer }) => answer.part.layer).map((own) => layer(own[0].answer.part.layer, grouped(own, alike).map((same) => entry(same, actions))));
  };
})();
