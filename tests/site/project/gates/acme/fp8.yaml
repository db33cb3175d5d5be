title: FP8 GEMM
summary: Whether Acme's own kernel takes FP8 weights.
refines: [guide]
revisions:
  - since: 1.0.0
    source: {path: src/gemm.cu, symbol: supports_fp8, quote: ["capability >= 90"]}
    rules:
      - {when: cc >= 90, then: true}
      - {then: false}
  - since: 1.1.0
    rules:
      - {when: cc >= 90, then: true}
      - {when: cc == 89, then: cuda >= "12.4"}
      - {then: false, note: Needs Ada or newer.}
expect: |
  >>> cell(sm90)
  True
history:
  - date: 2027-01-02
    kind: corrected
    was: FP8 needs Hopper.
    now: Ada has it too.
    check: |
      >>> cell(sm89, cuda="12.8")
      True
