// One engine's card in the finder: its verdict, then its layer groups and the fixes.
"use strict";

(() => {
  const { element: el, catalog, prose, kernel, badge, evidence, grouped, unique } = gatetables;
  const MODULES_SHOWN = 4;
  const HEADLINES = {
    native: ["native", "Starts, and runs natively"],
    starts: ["weight-only", "Starts, with a fallback"],
    refused: ["refused", "Does not start"],
    crashes: ["crashes", "Crashes"],
    unknown: ["unknown", "Not known"],
  };
  const outcome = (deployment) => (deployment.native ? "native" : deployment.verdict);
  const inWords = new Intl.ListFormat("en-GB");

  // A format has a deployment for each layer and method, and they may fare differently.
  gatetables.verdictBadge = (deployments) => {
    if (unique(gatetables.each(deployments, outcome)).length === 1) return badge(...HEADLINES[outcome(deployments[0])]);
    const byMethod = grouped(deployments, ({ question }) => question.part.layer).some((own) => unique(own.map(outcome)).length > 1);
    return badge("partial", `Depends on the ${byMethod ? "method" : "layer"}`);
  };

  function headline(deployments) {
    const [{ verdict, question }] = deployments;
    const answers = deployments.flatMap((deployment) => deployment.answers);
    const layersOf = (some) => unique(some.map(({ part }) => catalog().words.inSentence[part.layer]));
    const where = question.model ? layersOf(answers.filter(({ mode }) => (verdict === "starts" ? mode !== "native" : mode === verdict))) : [];
    return el("p", { class: "gt-headline" },
      gatetables.verdictBadge(deployments),
      where.length > 0 && where.length < layersOf(answers).length && ` in ${inWords.format(where)}`,
      answers.some(({ hasIssue }) => hasIssue) && [" ", gatetables.issueFlag()]);
  }

  function modules(answers) {
    const names = unique(answers.flatMap(({ part }) => part.modules ?? []));
    const more = names.length - MODULES_SHOWN;
    return names.length > 0 && el("span", { title: names.join(", ") }, ` · ${names.slice(0, MODULES_SHOWN).join(", ")}`, more > 0 && ` and ${more} more`);
  }

  // `shown` holds answers that are alike, each with its deployment.
  function entry(shown, { later, change }) {
    const [{ deployment, answer }] = shown;
    const answers = shown.map((one) => one.answer);
    const { model, engine } = answer.question;
    const { words, format } = catalog();
    const { remark } = answer;
    const about = [model && format.get(answer.part.format)?.title, gatetables.methods(answers)].filter(Boolean).join(", ");
    const label = `Why: ${catalog().engine.get(engine).title}, ${words.layers[answer.part.layer]}, ${about}`;
    const weakest = Object.keys(words.evidence).findLast((level) => answers.some((one) => one.evidence === level));
    return el("div", { class: `gt-answer gt-${answer.mode}` },
      el("p", {}, badge(answer.mode), answer.runs && [" ", el("strong", {}, answer.runs)]),
      answer.kernel && el("p", {}, kernel(answer.kernel)),
      remark && el("p", { class: "gt-reason" }, prose(remark)),
      answer.specialDriver?.series && !answer.question.driver && el("p", { class: "gt-flag" }, `Needs driver ${answer.specialDriver.series} or later.`),
      about && el("p", { class: "gt-muted" }, about, modules(answers)),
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

  // `alike` holds the groups of answers that share an entry.
  function layers(alike, actions) {
    const entries = gatetables.each(alike, (shown) => [shown[0].answer.part.layer, entry(shown, actions)]);
    return grouped(entries, ([layer]) => layer).map((own) =>
      el("div", { class: "gt-layer" }, el("h3", {}, catalog().words.layers[own[0][0]]), own.map(([, node]) => node)));
  }

  // `actions.later` defers what needs every release, and `actions.change` changes the question.
  gatetables.modelCard = (deployment, actions) => {
    const { answers } = deployment;
    const hasOneReason = !answers.some(({ route }) => route) && unique(answers.map(({ reason }) => reason)).length === 1;
    const groups = deployment.groups().map((own) => own.map((answer) => ({ deployment, answer })));
    return [
      el("div", {}, headline([deployment]), actions.later(() => fixList(deployment, actions.change))),
      el("div", {}, hasOneReason ? el("p", { class: "gt-muted" }, prose(answers[0].reason)) : layers(groups, actions)),
    ];
  };

  // Methods that get the same answer share one entry. `instead` names the format, if it is not the one that was asked.
  gatetables.formatCard = (deployments, instead, actions) => {
    const shown = gatetables.each(deployments, (deployment) => ({ deployment, answer: deployment.answers[0] }));
    const alike = ({ answer: a }) => [a.part.layer, a.mode, a.kernel, a.runs, a.evidence, a.remark, a.hasIssue];
    return [el("div", {}, headline(deployments), instead && el("p", { class: "gt-muted" }, `It has no route for this format, so this is for ${instead}.`)), layers(grouped(shown, alike), actions)];
  };
})();
