"""An action declares its inputs, its rule, its steps and its odds. Front ends are built from these alone."""
