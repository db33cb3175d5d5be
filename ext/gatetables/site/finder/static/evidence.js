// How far an answer can be trusted, as `answers/replayed.py` and `answers/proved.py` decide it.
"use strict";

(() => {
  // Whether a replay asked the same family, with the same value of every input that the route reads, and agreed.
  function isReplayed({ question: { engine, release, arch }, record, part, walk, decision }, { reads, replayed }) {
    const routed = decision.kernel ?? (gatetables.FAILING.includes(decision.value) && "refused");
    const read = [record, part.cache].filter(Boolean).flatMap(({ key }) => reads[key].split("|")).filter(Boolean);
    return (replayed[gatetables.nameOf({ ...part, format: part.ownFormat ?? part.format })] ?? []).some(([family, inputs, selected]) => {
      if (family !== (part.family ?? null) || !selected[routed]?.includes(`|${arch}|`)) return false;
      const then = gatetables.walkFor({ engine, release, arch }, { ...part, inputs });
      return read.every((input) => String(then.setting(input)) === String(walk.setting(input)));
    });
  }

  // Whether the order is proved, and so is the acceptance of each kernel that was tried.
  function isProved({ record: route, walk }, { proofs }) {
    const proves = ({ key }, claim) => proofs[key]?.claim === claim && (proofs[key].held ?? []).every((test) => walk.read(test) === true);
    const entered = (clause) => clause.goesOn && walk.holds(clause) === true;
    function reached(record) {
      const [deciding] = walk.decide(record).clauses;
      const own = deciding ? record.clauses.slice(0, record.clauses.indexOf(deciding) + 1) : record.clauses;
      return own.filter((clause) => !clause.ofAllRoutes || clause === deciding);
    }
    const tried = (record) => reached(record).filter(entered).map((clause) => walk.target(clause)).flatMap((to) => (to.kernel ? [to] : tried(to)));
    function testIsProved({ when = [] }) {
      const asked = [];
      when.some(({ value }) => walk.read(value, asked) === false);
      return !when.some(({ readsInputs }) => readsInputs) && asked.every((record) => proves(record, "rules"));
    }
    function choiceIsProved(record) {
      const clauses = reached(record);
      const last = clauses.at(-1);
      const accepted = () => tried(record).every((kernel) => proofs[kernel.key]?.takesAll || proves(kernel, "acceptance"));
      if (!walk.decide(record).kernel) return false;
      if (proves(record, "order")) return accepted();
      if (clauses.slice(0, -1).filter(entered).map((clause) => walk.target(clause)).some((to) => to.kernel || tried(to).length)) return false;
      if (last.goesOn === "none" && !last.outcome) return choiceIsProved(walk.target(last));
      return Boolean(last.when?.some(({ selects }) => selects)) && accepted() && clauses.every(testIsProved);
    }
    return choiceIsProved(route);
  }

  gatetables.evidenceOf = (answer) => {
    if (!answer.route) return "reported";
    const known = gatetables.data(`evidence/${answer.question.engine}/${answer.question.release}`);
    const pinned = !answer.consulted.some(({ key }) => known.proofs[key]?.unpinned);
    if (isReplayed(answer, known) && (answer.mode !== "crashes" || (pinned && !answer.lacksDriver))) return "replayed";
    if (answer.running && isProved(answer, known)) return "proved";
    return pinned ? "read" : "reported";
  };
})();
