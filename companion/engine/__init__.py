"""What every game runs on: rules as an interface, the log, records and live games."""
