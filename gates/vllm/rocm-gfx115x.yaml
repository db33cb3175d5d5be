title: RDNA 3.5
summary: Whether the GPU is of RDNA 3.5, such as Strix Halo, which has an INT4 experts kernel of its own.
vendors: [amd]
revisions:
  - since: 0.33.0
    source:
      path: vllm/platforms/rocm.py
      symbol: on_gfx115x
      quote: ["_ON_GFX115X"]
    rules:
      - {when: major == 11 and minor == 5, then: true}
      - {then: false, note: Needs RDNA 3.5.}
expect: |
  >>> archs()
  span(gfx1150, gfx1152)
