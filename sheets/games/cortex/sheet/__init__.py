"""Ship sheets, unit rosters and crew cards."""
