silent: I haven't heard from {source} for {span}, which is longer than it should be. Could you check that it's still running?
truncated: (The sender left out {n} more {n:alert|alerts}.)
file: "(A file came with this, which I can't pass on: {name}.)"
unnamed_file: (A file came with this, which I can't pass on.)
