// One engine's answers to a question, as `answers/deployment.py` gives them.
// A question has `engine`, `release` and `arch` by name; `model` or `part`; and `scheme`, `given`, `tp`, `driver` and `processor` if set.
"use strict";

(() => {
  const { data, catalog, each, grouped, releaseOf, nameOf, walkFor, Answer } = gatetables;

  function partsOf({ model, scheme, engine, tp, given }) {
    const { parts, having } = data(scheme ? `schemes/${model.base ?? model.id}` : `models/${model.id}`);
    const splitOver = (size) => having[scheme ?? ""][engine][catalog().parallel.indexOf(size)].map((number) => parts[number]);
    const gpus = (tp ?? 1) * (given?.data_parallel_size ?? 1);
    const ofExperts = String(given?.enable_expert_parallel) === "true" || Number(given?.ep_size) === gpus ? 1 : gpus;
    if (ofExperts === (tp ?? 1)) return splitOver(ofExperts);
    if (!catalog().parallel.includes(ofExperts)) throw new RangeError(`the site has no answer for experts on ${ofExperts} GPUs`);
    return ["dense", "moe", "kv"].flatMap((layer) => splitOver(layer === "moe" ? ofExperts : tp ?? 1).filter((part) => part.layer === layer));
  }

  // A diagram takes its commonest branch for any value that it does not list, so the value must be one that it was made for.
  function requireKnown({ id, options }, given) {
    if (given.build) throw new RangeError("the site has no answer for a build by its name");
    for (const [name, value] of Object.entries(given)) {
      if (options[name] && (!options[name].values || Object.hasOwn(options[name].values, value))) continue;
      if (data(`inputs/${id}`).domains[name]?.includes(String(value)) === false) throw new RangeError(`the site has no answer for ${name} = ${value}`);
    }
  }

  // The engine, and not the checkpoint, has the last word on the format of the KV cache.
  function withCacheFormat(question, part) {
    const engine = catalog().engine.get(question.engine);
    if (part.layer !== "kv" || !engine.choosesCache || part.unmodelled.length) return [part, []];
    const cache = releaseOf(question).cacheFor(catalog().arch.get(question.arch).vendor);
    if (!cache) return [{ ...part, format: "unknown" }, []];
    const walk = walkFor(question, part);
    return [{ ...part, ownFormat: part.format, format: walk.decide(cache).value, cache }, [...walk.inputsRead]];
  }

  // Each answer is found when it is asked for, since a fix or a strip needs few of them.
  class Deployment {
    found = [];

    constructor(question) {
      this.question = question;
      this.parts = question.model ? partsOf(question) : [question.part];
    }

    answerAt(position) {
      const part = this.parts[position];
      return (this.found[position] ??= part && new Answer(this.question, ...(this.question.model ? withCacheFormat(this.question, part) : [part])));
    }

    get answers() {
      return each(this.parts, (_, position) => this.answerAt(position));
    }

    // Whether all its answers pass a test, of which those at the `doubtful` positions are tried first.
    all(test, doubtful = []) {
      return [...doubtful, ...this.parts.keys()].every((position) => !this.parts[position] || test(this.answerAt(position)));
    }

    get verdict() {
      const { answers } = this;
      return ["refused", "crashes", "unknown"].find((mode) => answers.some((answer) => answer.mode === mode)) ?? "starts";
    }

    get fails() {
      return gatetables.FAILING.includes(this.verdict);
    }

    get native() {
      return this.answers.every(({ mode }) => mode === "native");
    }

    groups() {
      return grouped(this.answers, (a) => [nameOf(a.part), a.mode, a.kernel, a.runs, a.running || a.reason]);
    }

    with(change) {
      return new Deployment({ ...this.question, ...change });
    }

    // The same question in each complete release, oldest first.
    get acrossReleases() {
      const { engine, release } = this.question;
      return (this.history ??= catalog().engine.get(engine).releases
        .filter(({ name, partial }) => !partial || name === release)
        .map(({ name }) => (name === release ? this : this.with({ release: name }))));
    }
  }

  Object.assign(gatetables, {
    deploy(question) {
      requireKnown(catalog().engine.get(question.engine), question.given ?? {});
      return new Deployment(question);
    },
    // Pairs of an input and its text, with each value as the diagrams spell it.
    optionsFrom: (engine, pairs) => Object.fromEntries(pairs.filter(([, text]) => text !== "").map(([name, text]) => {
      const loose = (spelling) => spelling.toLowerCase().replaceAll("-", "_");
      const values = Object.keys(engine.options[name]?.values ?? {});
      const spellings = { true: "true", false: "false", ...(values.includes("true") && { 1: "true", 0: "false" }), ...engine.aliases[name], ...Object.fromEntries(values.map((v) => [v, v])) };
      return [name, Object.entries(spellings).find(([spelling]) => loose(spelling) === loose(text))?.[1] ?? text];
    })),
    // The official build on an arch: its name, and the inputs that it sets.
    buildOf(question) {
      const walk = walkFor(question, {});
      const set = Object.entries(data(`inputs/${question.engine}`).declared).filter(([, { by }]) => by === "build").map(([name, { label }]) => [label, walk.setting(name)]);
      return { name: walk.setting("<build>"), built: walk.setting("built"), inputs: Object.fromEntries(set) };
    },
    // The kinds of layer that a release has routes for, by layer and then by format.
    casesOf(question) {
      const rank = ({ layer, format }) => Object.keys(catalog().words.layers).indexOf(layer) * 1e4 + catalog().formats.indexOf(catalog().format.get(format));
      const release = releaseOf(question);
      return (release.cases ??= [...release.routes.values()]
        .map((routes) => ({ ...routes[0].case, rare: routes.every((route) => route.rare) }))
        .sort((a, b) => rank(a) - rank(b) || nameOf(a).localeCompare(nameOf(b))));
    },
  });
})();
