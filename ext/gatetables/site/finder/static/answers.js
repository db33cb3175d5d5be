// Which kernel runs for one part of a question, as `answers/routes.py` gives it.
"use strict";

(() => {
  const { catalog, releaseOf, Walk } = gatetables;
  const RUNNING = ["native", "weight-only", "converted", "dequantized"];
  const FAILING = ["refused", "crashes"];

  function walkFor(question, part) {
    const given = { ...question.given };
    if (question.tp > 1) given.tensor_parallel_size = question.tp;
    if (question.driver) given.driver = question.driver;
    for (const [flag, option] of Object.entries(catalog().engine.get(question.engine).stated)) if (option in given) given[flag] ??= true;
    return new Walk(releaseOf(question), { ...part.inputs, ...given, "<device>": question.arch, "<processor>": question.processor ?? "", format: part.format, method: part.method ?? "" });
  }

  class Answer {
    // `inputsRead` are those that settled the part itself.
    constructor(question, part, inputsRead = []) {
      Object.assign(this, { question, part, inputsRead, mode: "unknown", issueNumbers: [], release: releaseOf(question) });
      this.route = !part.unmodelled?.length && this.release.routeFor(catalog().arch.get(question.arch).vendor, part);
      if (!this.route) return;
      this.walk = walkFor(question, part);
      this.record = this.release.entry(this.route.record);
      const decision = (this.decision = this.walk.decide(this.record));
      const driver = decision.clauses.findLast((clause) => clause.driver !== undefined)?.driver ?? decision.selected?.driver ?? this.route.driver;
      const [need, usual] = [driver, this.route.driver].map((key) => RUNNING.includes(decision.value) && this.walk.read(this.release.entry(key).need));
      this.need = need;
      this.specialDriver = need && need.series !== usual?.series && need;
      this.lacksDriver = Boolean(question.driver && need && !(need.series && question.driver >= need.series));
      this.mode = this.lacksDriver ? "crashes" : decision.value;
      this.kernel = decision.kernel;
      this.kernelId = decision.kernel && (decision.selected?.id ?? decision.kernel);
      this.runs = this.running ? Walk.detail(decision, "runs") : undefined;
      this.consulted = [...this.walk.decisions.keys()];
      this.inputsRead.push(...this.walk.inputsRead);
      this.issueNumbers = (this.route.issues ?? []).flatMap((test, number) => (this.walk.read(test) === true ? [number] : []));
    }

    get hasIssue() {
      return this.issueNumbers.length > 0;
    }

    get issues() {
      return this.issueNumbers.map((number) => this.route.words.issues[number]);
    }

    get running() {
      return RUNNING.includes(this.mode);
    }

    get evidence() {
      return (this.level ??= gatetables.evidenceOf(this));
    }

    get causes() {
      return this.route ? this.walk.causes(this.record) : [];
    }

    get passedOver() {
      return this.route ? this.walk.passedOver(this.record) : [];
    }

    get reason() {
      return this.remark ?? `The first kernel in ${catalog().engine.get(this.question.engine).title}'s order that takes this layer.`;
    }

    // The reason, unless there is none but the order.
    get remark() {
      const { title } = catalog().engine.get(this.question.engine);
      if (this.part.unmodelled?.length) return `Not modelled: ${this.part.unmodelled.join("; ")}.`;
      if (!this.route) return `The catalog has no ${title} route for this checkpoint on this GPU.`;
      if (this.lacksDriver) return this.need.reason;
      const note = Walk.detail(this.decision, "note");
      const passed = note && this.mode === "refused" ? this.passedOver : [];
      if (note) return passed.length === 1 ? `${note} ${passed[0].kernel}: ${passed[0].reason}` : note;
      if (this.mode === "unknown") {
        const { clause, condition } = this.causes.at(-1);
        return clause.note ?? `Not known: ${condition}.`;
      }
      const native = this.mode === "native" ? [] : this.passedOver.filter((candidate) => candidate.native);
      const usual = native.length > 1 && this.nearestNativeKernel();
      const missed = native.find(({ kernel }) => kernel === usual) ?? native.at(-1);
      return missed && `A fallback, since ${missed.kernel} does not take this layer. ${missed.reason}`;
    }

    // The one that the ideal model gets on this GPU, or else on the next that runs it natively.
    nearestNativeKernel() {
      const { engine, release } = this.question;
      const own = catalog().arch.get(this.question.arch);
      const later = catalog().arches.slice(catalog().arches.indexOf(own)).filter(({ vendor }) => vendor === own.vendor);
      const decide = ({ name: arch }) => walkFor({ engine, release, arch }, { ...this.part, inputs: {} }).decide(this.record);
      const found = later.find((arch) => decide(arch).value === "native");
      return found && decide(found).kernel;
    }

    get switch() {
      return this.route ? Walk.detail(this.decision, "switch") ?? (this.kernel && this.route.words.switch) : undefined;
    }
  }

  Object.assign(gatetables, { RUNNING, FAILING, Answer, walkFor });
})();
