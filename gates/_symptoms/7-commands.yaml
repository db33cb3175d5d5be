# How the engine was started. None of these depends on the GPU.
- says: ['unrecognized arguments: (--[\w-]+)']
  cause: This release has no option `{it}`. It is mistyped, has been removed or renamed, or is newer than the release.
  fix: Leave `{it}` out, or look up its successor in the release's `--help`.
- says: ['ambiguous option: (--[\w-]+)\S* could match']
  cause: This release has no option `{it}`, and several of its options start so.
  fix: Write the whole name of the one that you mean. The message lists them.
- says: ["Invalid value '[^']*' for (\\w+)\\. Valid options"]
  cause: The variable `{it}` has a value that this release does not take. An empty one counts too, as Docker Compose passes for a variable that is unset.
  fix: Unset `{it}`, or give it one of the values that the message lists.
- says: ['before the\s+current process has finished its bootstrapping']
  cause: The engine starts its workers by running your script again, and the script makes the engine as soon as it is imported.
  fix: Put the script's own code under `if __name__ == "__main__":`.
- says: ['(?:JOB|STEP) \S+ ON \S+ CANCELLED AT']
  cause: Slurm ended the job, as it does at the time limit or when someone cancels it.
  fix: If you did not cancel it, ask for more time with `--time`. Loading a large model and compiling its kernels can take long.
- says: ['Did not receive response from front-end process']
  cause: The engine's process waited in vain for the server's. That one had ended, or could not be reached from this node.
  fix: Look for an earlier error, or for a script that stopped the server. On several nodes, check `--data-parallel-address`.

# A message whose written causes are all of other GPUs.
- says: ['support|requir|\bonly\b|capabilit']
  setting: [unfitting=gpu, 'code=|version=']
  unless: ['supported on sm ?\d', age=newest]  # the first names the GPU itself
  cause: The catalog knows this refusal only of other GPUs. Most likely this release or build is older than the support for {gpu}, and does not recognize it.
  fix: "{upgrade}, in a build that names this GPU among its targets, and {default_backends}. Until then, {other_format}."
