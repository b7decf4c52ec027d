"""Works out exact odds directly. The tests compare each with a walk through every outcome of the rule itself."""
