# FlashInfer's gates are lists of capabilities, and need no leaves.
args:
  arch: cc
